//! Finding the checkout and its problem crates.

use std::fs;
use std::path::{self, Path, PathBuf};

const LIBRARY: &str = "crates/gridkit/src/lib.rs";

/// A checkout of this project.
#[derive(Debug, Clone)]
pub struct Workspace {
    root: PathBuf,
}

/// A solution in `crates/SITE/NAME`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ProblemCrate {
    /// The name of the crate and of its folder, such as `p7576`.
    pub name: String,
    /// The name of the judge's folder, such as `boj`.
    pub site: String,
    /// The path of `src/main.rs`.
    pub main: PathBuf,
}

/// The full name of a problem: `7576` is short for `p7576`.
pub fn problem_name(word: &str) -> String {
    if word.starts_with(|c: char| c.is_ascii_digit()) {
        format!("p{word}")
    } else {
        word.to_owned()
    }
}

impl Workspace {
    /// The checkout that holds the current folder.
    pub fn find() -> Option<Self> {
        Self::containing(Path::new("."))
    }

    /// The checkout that holds `path`.
    pub fn containing(path: &Path) -> Option<Self> {
        let path = path::absolute(path).ok()?;
        let is_root = |dir: &&Path| dir.join("Cargo.toml").is_file() && dir.join(LIBRARY).is_file();
        path.ancestors().find(is_root).map(|root| Self { root: root.to_owned() })
    }

    /// The absolute path of the top folder.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The path of gridkit's `lib.rs`.
    pub fn library(&self) -> PathBuf {
        self.root.join(LIBRARY)
    }

    /// Every problem crate, in order of name.
    pub fn problems(&self) -> Vec<ProblemCrate> {
        let crates = self.root.join("crates");
        let mut problems = Vec::new();
        for site in names_in(&crates).filter(|site| site != "gridkit") {
            for name in names_in(&crates.join(&site)) {
                let main = crates.join(&site).join(&name).join("src").join("main.rs");
                if main.is_file() {
                    problems.push(ProblemCrate { name, site: site.clone(), main });
                }
            }
        }
        problems.sort_by(|a, b| (&a.name, &a.site).cmp(&(&b.name, &b.site)));
        problems
    }

    /// The crate that `p7576` or `7576` stands for.
    pub fn problem(&self, word: &str) -> Option<ProblemCrate> {
        let name = problem_name(word);
        self.problems().into_iter().find(|problem| problem.name == name)
    }
}

fn names_in(dir: &Path) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).filter(|n| !n.starts_with('.'))
}
