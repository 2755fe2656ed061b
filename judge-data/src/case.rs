//! One input, with its expected output.

use crate::{decode, Error, Result};
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A named case, stored or generated. Nothing is read or computed until [`Case::load`].
#[derive(Clone)]
pub struct Case {
    name: String,
    path: Option<PathBuf>,
    load: Arc<dyn Fn() -> Result<CaseData> + Send + Sync>,
}

/// The contents of a [`Case`], already passed through [`tool::decode`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseData {
    /// What the program reads.
    pub input: Vec<u8>,
    /// What it must print; `None` for a NAME.in without a NAME.out.
    pub expected: Option<Vec<u8>>,
}

impl Case {
    /// A case whose contents `make` computes on each load.
    pub fn lazy(
        name: impl Into<String>,
        make: impl Fn() -> CaseData + Send + Sync + 'static,
    ) -> Self {
        Self { name: name.into(), path: None, load: Arc::new(move || Ok(make())) }
    }

    fn on_disk(name: &str, input: PathBuf, output: Option<PathBuf>) -> Self {
        let path = Some(input.clone());
        let load = move || {
            let expected = output.as_deref().map(read_text).transpose()?;
            Ok(CaseData { input: read_text(&input)?, expected })
        };
        Self { name: name.to_owned(), path, load: Arc::new(load) }
    }

    /// The NAME of NAME.in.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The input file, unless the case is built in or generated.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Named `beyond-...`: outside the official limits, so not for other people's programs.
    pub fn is_beyond(&self) -> bool {
        self.name.starts_with("beyond-")
    }

    /// Named `heavy-...`: within the limits, but too much for the usual Python or Java solution.
    pub fn is_heavy(&self) -> bool {
        self.name.starts_with("heavy-")
    }

    /// Named `hard-...`, `heavy-...` or `beyond-hard-...`: a worst case, worth timing.
    pub fn is_hard(&self) -> bool {
        self.is_heavy()
            || self.name.strip_prefix("beyond-").unwrap_or(&self.name).starts_with("hard-")
    }

    /// Reads or generates the contents.
    pub fn load(&self) -> Result<CaseData> {
        (self.load)()
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Case").field(&self.name).finish()
    }
}

/// The NAME.in files directly in `folder`, in natural order (`2` before `10`), each with its
/// NAME.out if there is one.
pub fn cases_in(folder: &Path) -> Result<Vec<Case>> {
    let files = entries(folder)?;
    let mut cases = Vec::new();
    for (file, input) in &files {
        // Windows and macOS users do not expect the case of an extension to matter.
        let Some(name) = stem(file, "in").filter(|_| !input.is_dir()) else { continue };
        let output = ["out", "OUT"].map(|extension| input.with_extension(extension));
        let output = output.into_iter().find(|path| path.symlink_metadata().is_ok());
        cases.push(Case::on_disk(name, input.clone(), output));
    }
    cases.sort_by_cached_key(|case| natural_key(&case.name));
    Ok(cases)
}

/// `file` without `extension`, if it has that one.
pub(crate) fn stem<'a>(file: &'a str, extension: &str) -> Option<&'a str> {
    let (stem, found) = file.rsplit_once('.')?;
    found.eq_ignore_ascii_case(extension).then_some(stem)
}

/// The names and paths in `folder`, without hidden ones such as macOS's `._1.in`.
pub(crate) fn entries(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let unreadable = |error| Error::new(folder, format!("cannot read this folder: {error}"));
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let entry = entry.map_err(unreadable)?;
        entries.push((entry.file_name().to_string_lossy().into_owned(), entry.path()));
    }
    entries.retain(|(name, _)| !name.starts_with('.'));
    Ok(entries)
}

pub(crate) fn read_text(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error| Error::new(path, format!("cannot read this file: {error}"));
    // Opening a named pipe would wait for ever.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(Error::new(path, "expected a regular file"));
    }
    Ok(decode(&fs::read(path).map_err(unreadable)?))
}

/// A sort key under which runs of digits compare by value.
pub(crate) fn natural_key(name: &str) -> (Vec<(u8, usize, Vec<u8>)>, String) {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let keys = runs.map(|run| {
        if run[0].is_ascii_digit() {
            let digits: Vec<u8> = run.iter().copied().skip_while(|&digit| digit == b'0').collect();
            (b'0', digits.len(), digits)
        } else {
            (run[0], 0, Vec::new())
        }
    });
    (keys.collect(), name.to_owned())
}
