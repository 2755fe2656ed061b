//! Putting a new problem into the checkout: all of it or nothing.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tool::Workspace;

use super::draft::{Draft, File};
use super::manifests::{self, MANIFEST};
use super::name;
use crate::error::{Context, Error, Result};

/// Inside the checkout, since a rename cannot cross drives, and where no members glob looks.
const STAGE: &str = ".judge-new";

/// Adds the crate and the data folder, and returns their name.
pub fn problem(workspace: &Workspace, draft: &Draft, name: Option<&str>) -> Result<String> {
    let root = workspace.root();
    let mut change = Change::begin(root)?;
    let name = name::choose(workspace, &draft.address, name)?;

    // In this order Cargo finds a sound workspace after every step. It updates its lock itself.
    change.add_folder(&format!("judge-data/{name}"), &draft.data_files())?;
    change.add_folder(&draft.crate_folder(&name), &draft.crate_files(&name))?;
    let manifest = fs::read_to_string(root.join(MANIFEST));
    let manifest = manifest.context(format!("cannot read {MANIFEST}"))?;
    change.rewrite(MANIFEST, &manifests::with_site(&manifest, draft.address.site)?)?;
    change.commit();
    Ok(name)
}

/// Edits that each appear in one rename, and that are undone on drop unless committed.
pub struct Change<'a> {
    root: &'a Path,
    stage: PathBuf,
    done: Vec<Step>,
}

enum Step {
    Added(PathBuf),
    Replaced { path: PathBuf, backup: PathBuf },
}

impl<'a> Change<'a> {
    /// The staging folder also keeps a second change from starting meanwhile.
    pub fn begin(root: &'a Path) -> Result<Self> {
        let stage = root.join(STAGE);
        match fs::create_dir(&stage) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(Error::Failed(format!(
                "another `judge new` is at work; if none is, delete {}",
                stage.display()
            ))),
            result => result.context(format!("cannot write in {}", root.display())),
        }?;
        Ok(Self { root, stage, done: Vec::new() })
    }

    /// Creates `folder`, which does not exist yet, and its parent if need be.
    fn add_folder(&mut self, folder: &str, files: &[File]) -> Result<()> {
        let (staged, target) = (self.staged("new"), self.root.join(folder));
        let mut add = || -> io::Result<()> {
            for (file, text) in files {
                let path = staged.join(file);
                fs::create_dir_all(path.parent().unwrap_or(&staged))?;
                fs::write(path, text)?;
            }
            if let Some(parent) = target.parent().filter(|parent| !parent.is_dir()) {
                fs::create_dir(parent)?;
                self.done.push(Step::Added(parent.to_owned()));
            }
            fs::rename(&staged, &target)?;
            self.done.push(Step::Added(target.clone()));
            Ok(())
        };
        add().context(format!("cannot create {folder}"))
    }

    /// Gives the existing `file` this text, and tells whether it had another.
    pub fn rewrite(&mut self, file: &str, text: &str) -> Result<bool> {
        let (staged, backup, path) = (self.staged("new"), self.staged("old"), self.root.join(file));
        let rewrite = || -> io::Result<bool> {
            if fs::read(&path)? == text.as_bytes() {
                return Ok(false);
            }
            fs::copy(&path, &backup)?;
            fs::write(&staged, text)?;
            fs::rename(&staged, &path)?;
            self.done.push(Step::Replaced { path, backup });
            Ok(true)
        };
        rewrite().context(format!("cannot update {file}"))
    }

    pub fn commit(mut self) {
        self.done.clear();
    }

    fn staged(&self, kind: &str) -> PathBuf {
        self.stage.join(format!("{kind}-{}", self.done.len()))
    }
}

impl Drop for Change<'_> {
    fn drop(&mut self) {
        // The error that led here is the one to report.
        for step in self.done.drain(..).rev() {
            let _ = match step {
                Step::Added(folder) => fs::remove_dir_all(folder),
                Step::Replaced { path, backup } => fs::rename(backup, path),
            };
        }
        let _ = fs::remove_dir_all(&self.stage);
    }
}
