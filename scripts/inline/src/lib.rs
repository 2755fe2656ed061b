//! Turns a solution and gridkit into one file.
//!
//! ```text
//! sources -> tokens -> items -> used -> one_file -> check     (-> c)
//! ```
//!
//! # The file
//!
//! - Your code comes first, with its comments. Below it, `mod gridkit` holds only what is reached,
//!   down to single methods, without comments or tests. A trait impl stays whenever its trait and
//!   its types do.
//! - Your code is wrapped in `mod solution` where it would otherwise affect the library, as with
//!   `#![forbid(..)]`, `extern crate`, or a macro that gridkit exports or that has the name of one
//!   that gridkit calls.
//! - Module files, `#[path]`, `include!`, `include_str!` and `include_bytes!` are put in place.
//! - `cfg(test)` and `cfg(doc)` are false, `cfg(gridkit_submission)` is true, and features are read
//!   from `Cargo.toml`. Every other condition, such as `unix` or `debug_assertions`, is left to the
//!   judge's compiler.
//! - Every result is checked by `rustc` (or the compiler that `RUSTC` names), so Rust must be
//!   installed. The edition is 2021, or 2024 if the program's `Cargo.toml` says so. If pruning
//!   breaks the build, all of gridkit is included, with a warning.
//!
//! # Limits
//!
//! - Macros are not expanded. So the items that one macro call defines are kept or dropped
//!   together, but for methods. `include_str!($path)` is refused, and so is `mod $name;` unless its
//!   own crate calls that macro directly.
//! - `crate::` in an exported macro means its caller, so such a macro is refused if both crates
//!   call it. `crate::` and `::gridkit` may be rewritten; there is a warning where a macro may
//!   print that with `stringify!`.
//! - `line!`, `column!`, `module_path!` and `env!("CARGO_PKG_NAME")` keep their values, except the
//!   first three in the rules of a macro. Those, `file!`, other `env!`s, `type_name` and
//!   `Location::caller` may change, and get a warning.
//! - A crate may hold 8 MB, with brackets nested 256 deep and files 32 deep. The check stops after
//!   60 s.

pub mod c;
mod check;
mod command;
mod error;
mod items;
mod one_file;
mod sources;
mod steps;
mod tokens;
mod used;

use std::path::{Path, PathBuf};

pub use command::main;
pub use error::Error;

/// A program and its library as one file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bundle {
    /// The Rust source. It has passed a compile check.
    pub text: String,
    /// What the user should know about it.
    pub warnings: Vec<String>,
}

/// Joins the program whose root file is `program` with the parts of gridkit that it uses.
///
/// `library` is the root file of a library named gridkit; see [`library_for`]. Without one, the
/// copy built into this crate is used.
///
/// # Errors
/// A source cannot be read, or the result does not compile.
pub fn bundle(program: &Path, library: Option<&Path>) -> Result<Bundle, Error> {
    steps::bundle(program, library)
}

/// The gridkit on disk that goes with `program`: that of the checkout that holds the program, or
/// else the current folder.
pub fn library_for(program: &Path) -> Option<PathBuf> {
    tool::Workspace::containing(program).or_else(tool::Workspace::find).map(|w| w.library())
}
