//! What can be wrong with a data file, or with a problem's input or output.

use std::fmt::{self, Display};
use std::path::Path;

/// The result of reading data.
pub type Result<T> = std::result::Result<T, Error>;

/// What is wrong, and where, in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) String);

impl Error {
    pub(crate) fn new(path: &Path, message: impl Display) -> Self {
        Self(format!("{}: {message}", path.display()))
    }

    pub(crate) fn at_line(path: &Path, line: usize, message: impl Display) -> Self {
        Self(format!("{}:{line}: {message}", path.display()))
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Checks one guarantee.
pub fn promise(kept: bool, otherwise: impl Display) -> Result<()> {
    kept.then_some(()).ok_or_else(|| Error(otherwise.to_string()))
}
