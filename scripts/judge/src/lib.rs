//! An offline judge.
//!
//! Data flows one way, and the modules are named after the steps:
//!
//! ```text
//! problem + cases + program -> run -> verdict -> report
//! ```
//!
//! `commands` puts the steps together, and only `report` prints.

mod address;
mod cases;
mod commands;
mod error;
mod index;
pub mod json;
mod layout;
mod locale;
mod locate;
mod mistake;
mod platform;
mod problem;
mod program;
mod report;
mod run;
mod shell;
mod site;
mod stumble;
mod verdict;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

/// Carries out the process's command line.
///
/// This must be all that the executable's `main` does, since the judge starts copies of that
/// executable to watch over programs.
pub fn main() -> ExitCode {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    match words.split_first() {
        Some((flag, rest)) if flag == run::supervisor::FLAG => {
            run::supervisor::serve(rest).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
        }
        _ => ExitCode::from(commands::dispatch(&words) as u8),
    }
}
