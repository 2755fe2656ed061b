//! The file behind `-o`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fmt, process};

use crate::Args;

/// Why a file cannot be written. The message names the file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OutputError(String);

impl fmt::Display for OutputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for OutputError {}

/// How a command knows a file that it wrote itself.
#[derive(Debug, Clone, Copy)]
pub struct OwnResult {
    /// What such a file is called, as in "an earlier replay".
    pub name: &'static str,
    /// Whether a regular file is one.
    pub matches: fn(&Path) -> bool,
}

/// A file that the user has named with `-o`. It is written whole or not at all.
///
/// Without `--force`, it replaces only an empty file or the command's [`OwnResult`].
#[derive(Debug)]
pub struct OutputFile<'a> {
    /// The path as the user gave it.
    pub path: &'a Path,
    force: bool,
    own: Option<OwnResult>,
}

impl<'a> OutputFile<'a> {
    /// Checks `path` now, before any long work is done for it.
    ///
    /// # Errors
    /// It is a folder, lies in none, or may not be replaced.
    pub fn new(path: &'a Path, force: bool, own: Option<OwnResult>) -> Result<Self, OutputError> {
        let file = Self { path, force, own };
        file.check().map(|()| file)
    }

    /// The file of `-o` and `--force`, for a command that cannot tell its own results.
    ///
    /// # Errors
    /// As for [`Self::new`].
    pub fn from_args(args: &'a Args) -> Result<Option<Self>, OutputError> {
        args.path("-o").map(|path| Self::new(path, args.has("--force"), None)).transpose()
    }

    /// Gives the file these contents.
    ///
    /// # Errors
    /// The system refuses, or a file that may not be replaced has appeared meanwhile.
    pub fn write(&self, bytes: &[u8]) -> Result<(), OutputError> {
        self.check()?;
        let is_device = self.path.exists() && !self.path.is_file();
        let written =
            if is_device { fs::write(self.path, bytes) } else { replace(&self.target(), bytes) };
        written
            .map_err(|error| OutputError(format!("cannot write {}: {error}", self.path.display())))
    }

    fn check(&self) -> Result<(), OutputError> {
        let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let has_contents = self.path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
        let fault = if self.path.is_dir() {
            "is a folder; expected the name of a file".to_owned()
        } else if folder.is_some_and(|folder| !folder.is_dir()) {
            "is in a folder that does not exist".to_owned()
        } else if has_contents && !self.force && !self.own.is_some_and(|it| (it.matches)(self.path))
        {
            let other = self.own.map_or(String::new(), |own| format!(" and is not {}", own.name));
            format!("exists{other}; choose another name, or add --force to replace it")
        } else {
            return Ok(());
        };
        Err(OutputError(format!("{} {fault}", self.path.display())))
    }

    /// A link stays a link: the file behind it is replaced.
    fn target(&self) -> PathBuf {
        let dangling = |_| self.path.read_link().map(|to| self.path.with_file_name(to));
        self.path.canonicalize().or_else(dangling).unwrap_or_else(|_| self.path.to_owned())
    }
}

/// Writes a draft beside `target`, and renames it.
fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let count = COUNT.fetch_add(1, Ordering::Relaxed);
    let draft = target.with_file_name(format!(".gridkit-{}-{count}.tmp", process::id()));
    let written = File::create_new(&draft)?.write_all(bytes);
    let keep_permissions = |()| match target.metadata() {
        Ok(old) => fs::set_permissions(&draft, old.permissions()),
        Err(_) => Ok(()),
    };
    written.and_then(keep_permissions).and_then(|()| fs::rename(&draft, target)).inspect_err(|_| {
        // The first error is the one to tell.
        let _ = fs::remove_file(&draft);
    })
}

/// A number by which a command notices that its result was edited. It is FNV-1a, and would not
/// withstand a forgery.
pub fn checksum(text: impl AsRef<[u8]>) -> u32 {
    text.as_ref()
        .iter()
        .fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
