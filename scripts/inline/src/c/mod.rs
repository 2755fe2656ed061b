//! Turns a Rust submission into a C file that carries its machine code.

use std::fmt;

/// Why a submission could not become C.
#[derive(Debug)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

/// Translates `bundle`, a single-file Rust submission, quoting `author_source` at the top.
pub fn translate(_bundle: &str, _author_source: &str) -> Result<String, Error> {
    Err(Error("the C writer is not there yet".into()))
}
