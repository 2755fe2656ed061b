//! Reading folders and text files.

mod gzip;

use crate::{Error, Result};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use tool::decode;

/// No text is larger. A device has no end, and a small gzip file can hold gigabytes.
const MAX_BYTES: usize = 256 << 20;
const TOO_LARGE: &str = "expected at most 256 MB of text, found more";
/// How many levels of subfolders are searched. This also ends a circle of links.
const MAX_DEPTH: usize = 4;

/// The text that `source` holds, as UTF-8 with `\n` line ends. `path` is its name in errors, and
/// tells by `.gz` that it must be unpacked.
pub fn read_text(path: &Path, source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    if read.map_err(|error| unreadable(path, error))? > MAX_BYTES {
        return Err(Error::new(path, TOO_LARGE));
    }
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz")) {
        bytes = gzip::decompress(&bytes).map_err(|fault| Error::new(path, fault))?;
    }
    Ok(decode(&bytes))
}

/// The text of a file that was found in a folder.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !fs::metadata(path).map_err(|error| unreadable(path, error))?.is_file() {
        return Err(Error::new(path, "expected a regular file"));
    }
    read_text(path, File::open(path).map_err(|error| unreadable(path, error))?)
}

fn unreadable(path: &Path, error: std::io::Error) -> Error {
    Error::new(path, format!("cannot read this file: {error}"))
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

/// What is below a folder. Each thing is named by its path from there, with `/` on every system.
#[derive(Default)]
pub(crate) struct Tree {
    pub files: Vec<(String, PathBuf)>,
    /// The subfolders that cannot be read.
    pub closed: Vec<String>,
}

/// Follows `waiting`, which are entries of `folder`.
pub(crate) fn below(folder: &Path, mut waiting: Vec<(String, PathBuf)>) -> Tree {
    let mut tree = Tree::default();
    while let Some((name, path)) = waiting.pop() {
        if !path.is_dir() {
            tree.files.push((name, path));
        } else if name.matches('/').count() < MAX_DEPTH && !leads_back(&path, folder) {
            let named = |(inner, path)| (format!("{name}/{inner}"), path);
            match entries(&path) {
                Ok(inner) => waiting.extend(inner.into_iter().map(named)),
                Err(_) => tree.closed.push(name + "/"),
            }
        }
    }
    tree
}

/// Whether `path` is a link to files that the search of `root` finds anyway.
fn leads_back(path: &Path, root: &Path) -> bool {
    let real = || path.canonicalize().ok().zip(root.canonicalize().ok());
    path.is_symlink()
        && real().is_none_or(|(to, root)| to.starts_with(&root) || root.starts_with(to))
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
