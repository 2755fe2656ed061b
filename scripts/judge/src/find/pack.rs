//! A pack: a folder of other people's references, generators and validators. It is only read.

use std::fs;
use std::path::{self, Path, PathBuf};

use super::metadata::Metadata;
use crate::error::{Context, Error, Result};

const PROBLEMS: &str = "testcase";

pub struct Pack {
    /// As the user has named it.
    pub root: PathBuf,
}

/// One problem of a pack.
#[derive(Clone)]
pub struct Packed {
    pub root: PathBuf,
    /// Such as `boj/1000`.
    pub id: String,
    pub folder: PathBuf,
    /// The names of the files in it, in order.
    pub files: Vec<String>,
    pub metadata: Metadata,
}

impl Pack {
    pub fn open(root: &Path) -> Result<Self> {
        fs::read_dir(root).context(format!("cannot read the pack {}", root.display()))?;
        if !root.join(PROBLEMS).is_dir() {
            return Err(Error::Failed(format!(
                "{} is not a pack: expected a folder `{PROBLEMS}` in it, found none",
                root.display()
            )));
        }
        Ok(Self { root: root.to_owned() })
    }

    /// The ids of its problems, with numbers in their order.
    pub fn ids(&self) -> Vec<String> {
        let (mut ids, mut waiting) = (Vec::new(), vec![Vec::<String>::new()]);
        while let Some(parts) = waiting.pop() {
            let id = parts.join("/");
            let (mut folders, files) = contents(&self.root.join(PROBLEMS).join(&id));
            if is_problem(&files) {
                ids.push(id);
            } else {
                folders.sort_by_key(|name| name.parse::<u64>().ok());
                waiting.extend(folders.into_iter().rev().map(|it| [&parts[..], &[it]].concat()));
            }
        }
        ids
    }

    pub fn has(&self, id: &str) -> bool {
        self.files_of(id).is_some()
    }

    pub fn problem(&self, id: &str) -> Option<Packed> {
        let (folder, files) = self.files_of(id)?;
        let metadata = Metadata::read(&folder);
        Some(Packed { root: self.root.clone(), id: id.to_owned(), folder, files, metadata })
    }

    fn files_of(&self, id: &str) -> Option<(PathBuf, Vec<String>)> {
        let is_plain = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
        let stays_inside = id.split('/').all(|part| !part.is_empty() && part.chars().all(is_plain));
        let folder = self.root.join(PROBLEMS).join(Some(id).filter(|_| stays_inside)?);
        let (_, files) = contents(&folder);
        is_problem(&files).then_some((folder, files))
    }
}

impl Packed {
    /// What the pack is called: the name of its folder.
    pub fn owner(&self) -> String {
        let root = path::absolute(&self.root).unwrap_or_default();
        root.file_name().unwrap_or(self.root.as_os_str()).to_string_lossy().into_owned()
    }

    /// The header that validators, checkers and most generators include.
    pub fn testlib(&self) -> PathBuf {
        self.root.join("third_party/testlib/testlib.h")
    }
}

fn is_problem(files: &[String]) -> bool {
    files.iter().any(|file| file == Metadata::FILE || file.starts_with("correct"))
}

/// The names of the folders and of the files in `folder`, in order. A link could lead out of the
/// pack, and counts as neither.
fn contents(folder: &Path) -> (Vec<String>, Vec<String>) {
    let (mut folders, mut files) = (Vec::new(), Vec::new());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        match (entry.file_name().into_string(), entry.file_type()) {
            (Ok(name), Ok(kind)) if kind.is_dir() => folders.push(name),
            (Ok(name), Ok(kind)) if kind.is_file() => files.push(name),
            _ => {}
        }
    }
    folders.sort();
    files.sort();
    (folders, files)
}
