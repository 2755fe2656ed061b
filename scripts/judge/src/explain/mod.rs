//! The cause of a failure: a named mistake, a usual stumble, a checked build, the place where it hung.
//!
//! A false cause is worse than none. So each is something that a run has shown, and not a guess
//! from the source.

mod checked;
mod line;
mod mistake;
mod slow_io;
mod stumble;
mod time_out;

pub use checked::{Checked, Fault, Finding};
pub use line::{crash_line, Line};
pub use mistake::{diagnose, Diagnosis};
pub use slow_io::{Remedy, SlowIo};
pub use stumble::{has_extra_output, in_compile_error, in_failures, Stumble};
pub use time_out::{after_time_out, Slowness};

/// All that was found out about one program's failures, or about its luck.
#[derive(Default)]
pub struct Causes {
    pub finding: Option<Finding>,
    pub slowness: Option<Slowness>,
    pub has_extra_output: bool,
    pub diagnosis: Option<Diagnosis>,
}
