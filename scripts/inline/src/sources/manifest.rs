//! The little that matters of a `Cargo.toml`: the crate's name and its features.

use std::path::{self, Path, PathBuf};

use super::Files;

/// A crate's manifest. It is empty for a lone file.
#[derive(Debug, Default)]
pub struct Manifest {
    pub dir: Option<PathBuf>,
    /// The text, without comments and spaces.
    text: String,
}

impl Manifest {
    /// The manifest of the crate whose root file is `root`.
    pub fn of(files: Files, root: &Path) -> Self {
        let is_source_dir = |dir: &Path| dir.ends_with("src") || dir.ends_with("src/bin");
        let root = match files {
            Files::Disk => path::absolute(root).unwrap_or_default(),
            Files::BuiltIn => root.to_owned(),
        };
        for dir in root.ancestors().skip(1) {
            if let Ok(text) = files.text(&dir.join("Cargo.toml")) {
                let lines = text.lines().map(|line| line.split('#').next().unwrap_or(line));
                let text = lines.flat_map(|line| ["\n", line]).collect::<String>();
                let text = text.replace([' ', '\t'], "").replace('\'', "\"");
                return Self { dir: Some(dir.to_owned()), text };
            }
            if !is_source_dir(dir) {
                break;
            }
        }
        Self::default()
    }

    /// A text in `[package]`.
    pub fn package(&self, key: &str) -> Option<&str> {
        value(self.table("package"), key)?.strip_prefix('"')?.split('"').next()
    }

    /// The features that are on when `user` depends on this crate as gridkit.
    pub fn features(&self, user: &Self) -> Vec<String> {
        let request = match value(user.table("dependencies"), "gridkit") {
            Some(entry) => entry.split('}').next().filter(|_| entry.starts_with('{')).unwrap_or(""),
            None => user.table("dependencies.gridkit"),
        };
        let mut pending = list(request, "features");
        if !value(request, "default-features").is_some_and(|on| on.starts_with("false")) {
            pending.push("default");
        }
        let (table, mut features) = (self.table("features"), Vec::new());
        while let Some(feature) = pending.pop() {
            if value(table, feature).is_some() && !features.iter().any(|seen| seen == feature) {
                features.push(feature.to_owned());
                pending.extend(list(table, feature));
            }
        }
        features
    }

    fn table(&self, name: &str) -> &str {
        let rest = self.text.split_once(&format!("\n[{name}]")).map_or("", |(_, rest)| rest);
        rest.split("\n[").next().unwrap_or(rest)
    }
}

/// What follows `key=` in a table.
fn value<'a>(table: &'a str, key: &str) -> Option<&'a str> {
    let forms = [format!("{key}="), format!("\"{key}\"=")];
    let mut entries = table.match_indices(['\n', '{', ',']).map(|(at, _)| &table[at + 1..]);
    entries.find_map(|entry| forms.iter().find_map(|form| entry.strip_prefix(form)))
}

fn list<'a>(table: &'a str, key: &str) -> Vec<&'a str> {
    let array = value(table, key).and_then(|rest| rest.split(']').next()).unwrap_or("");
    array.split('"').skip(1).step_by(2).collect()
}
