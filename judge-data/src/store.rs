//! Where the problems' folders come from.

use crate::files::{entries, natural_key, read_file};
use crate::pairing::{pair, Stored};
use crate::{cases_in, Case, Error, Facts, Result};
use std::path::{Path, PathBuf};
use tool::decode;

type Files = &'static [(&'static str, &'static [u8])];

static BUILT_IN: &[(&str, Files)] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

/// A set of problems, one folder each. A problem's name is its folder's, such as `p7576`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Store {
    /// A `judge-data` folder on disk, read afresh on every call.
    Folder(PathBuf),
    /// The copy made when this library was built.
    BuiltIn,
}

impl Store {
    /// The problems in natural order: the folders that hold a facts file.
    pub fn problems(&self) -> Result<Vec<String>> {
        let mut names: Vec<String> = match self {
            Self::Folder(root) => entries(root)?
                .into_iter()
                .filter(|(_, folder)| folder.join(Facts::FILE).is_file())
                .map(|(name, _)| name)
                .collect(),
            Self::BuiltIn => BUILT_IN.iter().map(|(name, _)| name.to_string()).collect(),
        };
        names.sort_by_cached_key(|name| natural_key(name));
        Ok(names)
    }

    /// The facts of `problem`.
    pub fn facts(&self, problem: &str) -> Result<Facts> {
        let path = self.folder(problem).join(Facts::FILE);
        match self.file(problem, Facts::FILE)? {
            Some(bytes) => Facts::parse(&bytes, &path),
            None => Err(Error::new(&path, "no such file")),
        }
    }

    /// The stored cases of `problem`, in natural order. [`crate::generated_cases`] has the rest.
    pub fn cases(&self, problem: &str) -> Result<Vec<Case>> {
        let folder = self.folder(problem);
        if let Self::Folder(_) = self {
            return cases_in(&folder);
        }
        let files = find(BUILT_IN, problem).ok_or_else(|| Error::new(&folder, "no such folder"))?;
        let files = files.iter().map(|&(name, bytes)| (name.into(), Stored::BuiltIn(name, bytes)));
        Ok(pair(files).cases)
    }

    /// A text file in the folder of `problem`, such as `baseline.cpp`, if there is one.
    pub fn file(&self, problem: &str, name: &str) -> Result<Option<Vec<u8>>> {
        if let Self::BuiltIn = self {
            return Ok(find(BUILT_IN, problem).and_then(|files| find(files, name)).map(decode));
        }
        let path = self.folder(problem).join(name);
        path.exists().then(|| read_file(&path)).transpose()
    }

    /// For the built-in copy, the path serves error messages only.
    fn folder(&self, problem: &str) -> PathBuf {
        match self {
            Self::Folder(root) => root.join(problem),
            Self::BuiltIn => Path::new("judge-data").join(problem),
        }
    }
}

fn find<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(key, _)| *key == name).map(|&(_, value)| value)
}
