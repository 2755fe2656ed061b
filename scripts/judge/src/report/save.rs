//! The file behind `-o`.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use tool::Args;

use crate::error::{Context, Error, Result};

/// A file that the user has named with `-o`. It is replaced only with `--force`.
pub struct OutputFile<'a> {
    pub path: &'a Path,
    force: bool,
}

impl<'a> OutputFile<'a> {
    /// Checks the path now, before any long work is done for it.
    pub fn from_args(args: &'a Args) -> Result<Option<Self>> {
        let Some(path) = args.path("-o") else { return Ok(None) };
        let force = args.has("--force");
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let fault = if path.is_dir() {
            "is a folder; expected the name of a file"
        } else if path.symlink_metadata().is_ok() && !force {
            "exists; choose another name, or add --force to replace it"
        } else if folder.is_some_and(|folder| !folder.is_dir()) {
            "is in a folder that does not exist"
        } else {
            return Ok(Some(Self { path, force }));
        };
        Err(Error::Failed(format!("{} {fault}", path.display())))
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let file = if self.force { File::create(self.path) } else { File::create_new(self.path) };
        let written = file.and_then(|mut file| file.write_all(bytes));
        written.context(format!("cannot write {}", self.path.display()))
    }
}
