//! The temporary folder, whose troubles must not become a verdict.

use std::env;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{self, Path, PathBuf};

use tool::{checksum, TempDir};

use crate::error::{Error, Result};

/// A new, empty folder.
pub fn folder(label: &str) -> Result<TempDir> {
    TempDir::new(label).map_err(error)
}

/// Saves `text` in a file that outlives this run, unless it is there already. It replaces nothing.
pub fn keep(label: &str, extension: &str, text: &[u8]) -> Result<PathBuf> {
    let folder = path::absolute(env::temp_dir()).map_err(error)?;
    let mut number = checksum(text);
    loop {
        let path = folder.join(format!("gridkit-{label}-{number:08x}.{extension}"));
        match File::create_new(&path).map(|mut file| file.write_all(text)) {
            Ok(Ok(())) => return Ok(path),
            Ok(Err(cause)) => {
                // The first error is the one to tell.
                let _ = fs::remove_file(&path);
                return Err(error(cause));
            }
            Err(cause) if cause.kind() != ErrorKind::AlreadyExists => return Err(error(cause)),
            Err(_) if path.is_file() && fs::read(&path).is_ok_and(|it| it == text) => {
                return Ok(path)
            }
            Err(_) => number = number.wrapping_add(1),
        }
    }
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
