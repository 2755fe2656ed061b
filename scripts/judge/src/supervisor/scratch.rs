//! The temporary folder, whose troubles must not become a verdict.

use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use tool::TempDir;

use crate::error::{Error, Result};

/// A new, empty folder.
pub fn folder(label: &str) -> Result<TempDir> {
    TempDir::new(label).map_err(error)
}

/// Fails unless `file` can grow by `bytes`.
///
/// A program seldom says that it could not write, so this is how a full disk is found out.
pub fn check_room(file: &Path, bytes: u64) -> Result<()> {
    let mut file = File::options().create(true).append(true).open(file).map_err(error)?;
    io::copy(&mut io::repeat(b' ').take(bytes), &mut file).map(drop).map_err(error)
}

/// The error for a temporary file that cannot be written or read back.
pub fn error(cause: io::Error) -> Error {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    Error::Machine(format!(
        "cannot use the temporary folder {}: {cause}; make room there, or name another in \
         {variable}",
        env::temp_dir().display()
    ))
}
