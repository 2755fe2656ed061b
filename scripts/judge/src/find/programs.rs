//! The files that the user's paths name or hold.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Miss;
use crate::error::{Context, Error, Result};

/// Folders of build tools, which hold no solutions.
const NOT_SEARCHED: [&str; 4] = ["__pycache__", "node_modules", "target", "venv"];
/// The languages that an archive is likely to hold, and that cannot be judged here.
const OTHER_LANGUAGES: [&str; 8] = ["cs", "dart", "go", "php", "rb", "scala", "swift", "ts"];

/// What has been found so far.
pub struct Programs {
    is_source: fn(&Path) -> bool,
    pub files: Vec<PathBuf>,
    pub left_out: Vec<(PathBuf, Miss)>,
    /// The real paths of the folders named by the user, and of those that links have led to.
    roots: Vec<PathBuf>,
}

impl Programs {
    /// The programs that `paths` name or hold, each once.
    pub fn find(paths: &[OsString], is_source: fn(&Path) -> bool) -> Result<Self> {
        let mut found = Self { is_source, files: vec![], left_out: vec![], roots: vec![] };
        for path in paths.iter().map(Path::new) {
            let before = found.files.len() + found.left_out.len();
            if path.is_dir() {
                found.roots.extend(path.canonicalize());
                found.search(path).context(format!("cannot read {}", path.display()))?;
            } else {
                found.files.extend(expanded(path));
            }
            if found.files.len() + found.left_out.len() == before {
                return Err(Error::Failed(format!(
                    "there is no source file in {}",
                    path.display()
                )));
            }
        }
        let mut seen = HashSet::new();
        found.files.retain(|file| seen.insert(file.clone()));
        Ok(found)
    }

    fn search(&mut self, folder: &Path) -> io::Result<()> {
        for path in entries(folder)? {
            let path = path.strip_prefix(".").unwrap_or(&path).to_owned();
            let is_other = |known: &&str| path.extension().is_some_and(|it| it == *known);
            if !path.exists() {
                self.left_out.push((path, Miss::Unreadable));
            } else if path.is_file() {
                if (self.is_source)(&path) {
                    self.files.push(path);
                } else if OTHER_LANGUAGES.iter().any(is_other) {
                    self.left_out.push((path, Miss::OtherLanguage));
                }
            } else if path.is_dir() && !NOT_SEARCHED.iter().any(|name| path.ends_with(name)) {
                if path.is_symlink() && !self.leads_somewhere_new(&path) {
                    self.left_out.push((path, Miss::Circular));
                } else if self.search(&path).is_err() {
                    self.left_out.push((path, Miss::Unreadable));
                }
            }
        }
        Ok(())
    }

    fn leads_somewhere_new(&mut self, link: &Path) -> bool {
        let Ok(real) = link.canonicalize() else { return false };
        let is_new =
            !self.roots.iter().any(|root| real.starts_with(root) || root.starts_with(&real));
        self.roots.extend(is_new.then_some(real));
        is_new
    }
}

/// The files that a `*` in the last name of `path` stands for, or else `path`. The shells of
/// Windows leave that to the program.
fn expanded(path: &Path) -> Vec<PathBuf> {
    let pattern = path.file_name().unwrap_or_default().to_string_lossy();
    let folder = path.parent().unwrap_or(path);
    let matching = |(start, end): (&str, &str)| {
        let names = entries(&Path::new(".").join(folder)).ok()?.into_iter().filter_map(|file| {
            let name = file.file_name()?.to_str()?;
            name.strip_prefix(start)?.ends_with(end).then(|| folder.join(name))
        });
        Some(Vec::from_iter(names)).filter(|files| !files.is_empty())
    };
    pattern.split_once('*').and_then(matching).unwrap_or_else(|| vec![path.to_owned()])
}

/// What `folder` holds, in order, without what is hidden.
pub fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.flatten();
    let shown = entries.filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(shown.map(|entry| entry.path()));
    paths.sort();
    Ok(paths)
}
