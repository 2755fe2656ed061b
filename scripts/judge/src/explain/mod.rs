//! The cause of a failure: a named mistake, or a usual stumble.

mod mistake;
mod stumble;

pub use mistake::{diagnose, Diagnosis};
pub use stumble::{in_compile_error, in_failures, Stumble};
