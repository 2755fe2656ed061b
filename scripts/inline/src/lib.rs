//! Turns a solution and gridkit into one file.
//!
//! ```text
//! sources -> tokens -> items -> used -> one_file -> check     (-> c)
//! ```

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
#[doc(hidden)]
pub use tool;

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
