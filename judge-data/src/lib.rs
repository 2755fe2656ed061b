//! What the problems are tested on: their [`Facts`], their [`Case`]s, and for the [`grids`] a
//! generator and a plain reference each.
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

mod case;
mod error;
mod facts;
mod generated;
pub mod grids;
mod store;
mod toml;

pub use case::{cases_in, Case, CaseData};
pub use error::{Error, Result};
pub use facts::Facts;
pub use generated::generated_cases;
pub use store::Store;
#[doc(hidden)]
pub use tool::{decode, Rng};
