//! The little that matters of a `Cargo.toml`: the crate's name and its features.

use std::path::{self, Path, PathBuf};

use tool::toml::{self, Entry, Value};

use super::Files;
use crate::error::{Error, Result};

/// A crate's manifest. It is empty for a lone file.
#[derive(Debug, Default)]
pub struct Manifest {
    pub dir: Option<PathBuf>,
    entries: Vec<Entry>,
}

impl Manifest {
    /// The manifest of the crate whose root file is `root`.
    pub fn of(files: Files, root: &Path) -> Result<Self> {
        let is_source_dir = |dir: &Path| dir.ends_with("src") || dir.ends_with("src/bin");
        let root = match files {
            Files::Disk => path::absolute(root).unwrap_or_default(),
            Files::BuiltIn => root.to_owned(),
        };
        for dir in root.ancestors().skip(1) {
            let file = dir.join("Cargo.toml");
            if let Ok(text) = files.text(&file) {
                let entries = toml::parse(&text).map_err(|toml::Error { line, message }| {
                    Error::new(format!("{}:{line}: {message}", file.display()))
                })?;
                return Ok(Self { dir: Some(dir.to_owned()), entries });
            }
            if !is_source_dir(dir) {
                break;
            }
        }
        Ok(Self::default())
    }

    /// A text in `[package]`.
    pub fn package(&self, key: &str) -> Option<&str> {
        self.values(format!("package.{key}")).find_map(Value::text)
    }

    /// The features that are on when `user` depends on this crate as gridkit.
    pub fn features(&self, user: &Self) -> Vec<String> {
        let request = |key| user.values(format!("dependencies.gridkit.{key}"));
        let mut pending = Vec::from_iter(request("features").filter_map(Value::text));
        if request("default-features").find_map(Value::bare) != Some(false) {
            pending.push("default");
        }
        let mut features = Vec::new();
        while let Some(feature) = pending.pop() {
            let mut list = self.values(format!("features.{feature}"));
            if list.next().is_some() && !features.iter().any(|seen| seen == feature) {
                features.push(feature.to_owned());
                pending.extend(list.filter_map(Value::text));
            }
        }
        features
    }

    fn values(&self, key: String) -> impl Iterator<Item = &Value> {
        self.entries.iter().filter(move |entry| entry.key == key).map(|entry| &entry.value)
    }
}
