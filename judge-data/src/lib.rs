//! What the problems are tested on: their [`Facts`], their [`Case`]s, and for most a
//! [model](DynModel).
//!
//! ```
//! use judge_data::Store;
//!
//! let store = Store::BuiltIn;
//! assert_eq!(store.facts("p6025")?.title_en, "Integer sum");
//! for case in store.cases("p6025")? {
//!     assert!(case.load()?.expected.is_some());
//! }
//! # Ok::<(), judge_data::Error>(())
//! ```

mod board;
mod case;
mod checkers;
mod dyn_model;
mod error;
mod facts;
#[cfg(not(test))]
mod families;
mod files;
mod form;
mod frames;
mod generated;
mod graph;
pub mod model;
mod pairing;
mod patterns;
mod recorder;
mod registry;
mod step;
mod store;

pub use case::{Case, CaseData};
pub use checkers::checkers;
pub use dyn_model::{Comparison, DynModel, Ending, PackedReplay, Study, Trace};
pub use error::{Error, Result};
pub use facts::Facts;
pub use files::{read_file, read_text};
pub use frames::{Frame, Mark, Numbers, Paint, Replay, Tile};
pub use generated::generated_cases;
pub use model::{Checker, Mistake};
pub use pairing::{cases_among, cases_in, find_cases, Found};
pub use patterns::MAX_SIZE;
pub use registry::{find_model, models};
pub use step::{Part, Step, Words};
pub use store::Store;
