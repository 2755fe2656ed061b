//! What the problems are tested on: their [`Facts`], their [`Case`]s, and for the [`grids`] a
//! model each.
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
mod error;
mod facts;
mod fault;
mod files;
mod form;
mod frames;
mod generated;
pub mod grids;
mod model;
mod pairing;
mod patterns;
mod problem;
mod registry;
mod store;
mod toml;

pub use case::{Case, CaseData};
pub use checkers::checkers;
pub use error::{Error, Result};
pub use facts::Facts;
pub use files::read_text;
pub use generated::generated_cases;
pub use pairing::{cases_in, find_cases, Found};
pub use store::Store;
#[doc(hidden)]
pub use tool::{decode, Rng};
