//! Standard output and files.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::{fs, process};

use super::request::Program;
use crate::error::{Error, Result};
use crate::one_file::is_sealed;
use crate::sources::Files;

pub fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes `file` whole or not at all. It replaces only an empty file or an unedited result, unless
/// `force` is set, and never the root file of the program or the library.
pub fn write(file: &Path, text: &str, program: &Program, force: bool) -> Result<()> {
    let target = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let mut sources = program.library.iter().chain([&program.main]);
    if sources.any(|source| source.canonicalize().is_ok_and(|source| source == target)) {
        return Err(unwritable(file, "it is the source that is being inlined"));
    } else if target.is_dir() {
        return Err(unwritable(file, "it is a folder; name a file in it"));
    } else if target.exists() && !target.is_file() {
        return fs::write(file, text).map_err(|error| unwritable(file, error));
    } else if target.exists()
        && !force
        && !Files::Disk.text(&target).is_ok_and(|old| is_replaceable(&old))
    {
        let reason = "it is not an unedited result of `cargo inline`; add `--force` to replace it";
        return Err(unwritable(file, reason));
    }

    let mut draft = target.clone().into_os_string();
    draft.push(format!(".{}.tmp", process::id()));
    fs::write(&draft, text).and_then(|()| fs::rename(&draft, &target)).map_err(|error| {
        // The first error is the one to tell.
        let _ = fs::remove_file(&draft);
        unwritable(file, error)
    })
}

fn is_replaceable(old: &str) -> bool {
    // A C result has no room for a checksum, and nothing in it that could be edited.

    let is_c = old.starts_with("// A Rust program as C, made by gridkit");
    old.trim().is_empty() || is_sealed(old) || is_c
}

pub fn unwritable(file: &Path, reason: impl Display) -> Error {
    Error::new(format!("cannot write {}: {reason}", file.display()))
}
