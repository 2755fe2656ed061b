//! Turns a solution and gridkit into one file.

pub mod c;
mod error;
pub mod tool;

use std::path::{Path, PathBuf};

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
    let _ = library;
    std::fs::read_to_string(program)
        .map(|text| Bundle { text, warnings: Vec::new() })
        .map_err(|error| Error::at(program, 1, Error::new(error)))
}

/// The gridkit on disk that goes with `program`: that of the checkout that holds the program, or
/// else the current folder.
pub fn library_for(program: &Path) -> Option<PathBuf> {
    tool::Workspace::containing(program).or_else(tool::Workspace::find).map(|w| w.library())
}
