//! What can be wrong with a modelled problem's input or output.

use std::fmt::{self, Display};

pub type Result<T> = std::result::Result<T, Error>;

/// What is wrong with an input or an output, in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) String);

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Checks one guarantee.
pub fn promise(kept: bool, otherwise: impl Display) -> Result<()> {
    kept.then_some(()).ok_or_else(|| Error(otherwise.to_string()))
}
