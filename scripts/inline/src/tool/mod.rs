//! What the `inline` and `judge` commands have in common.

mod args;
mod parallel;
mod temp;
mod terminal;
mod workspace;

pub use args::{Args, UsageError};
pub use parallel::{cores, parallel_map};
pub use temp::TempDir;
pub use terminal::{Color, Paint, Progress};
pub use workspace::{problem_name, ProblemCrate, Workspace};
