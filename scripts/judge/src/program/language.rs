//! The table of languages.

use std::path::{self, Path};
use std::process::Command;
use std::{fs, ptr};

use super::build::{Build, Step};
use super::{c, jvm, node, python, rust};
use crate::error::{Context, Error, Result};
use crate::platform;
use crate::problem::{Allowance, Terms};
use crate::supervisor::Limits;

/// One row of the table.
pub struct Language {
    /// The usual one comes first.
    extensions: &'static [&'static str],
    /// What BOJ gives it beyond a problem's limits.
    allowance: Option<Allowance>,
    /// Compiles or checks the source, and returns the command that runs it.
    pub(super) build: fn(&mut Build) -> Step<Command>,
}

const BY_EXTENSION: [&Language; 7] = [&RUST, &C, &CPP, &PYTHON, &JAVA, &KOTLIN, &NODE];

pub static RUST: Language = native(&["rs"], rust::build);
pub static C: Language = native(&["c"], c::build_c);
pub static CPP: Language = native(&["cpp", "cc", "cxx", "c++"], c::build_cpp);
pub static PYTHON: Language = slow(&["py"], python::cpython, &["python"], (3, 2), (2, 32));
pub static PYPY: Language = slow(&["py"], python::pypy, &["pypy", "python"], (3, 2), (2, 128));
pub static JAVA: Language = slow(&["java"], jvm::java, &["java"], (2, 1), (2, 16));
static KOTLIN: Language = slow(&["kt"], jvm::kotlin, &["kotlin", "java"], (2, 1), (2, 16));
pub static NODE: Language = slow(&["js", "cjs", "mjs"], node::build, &["node"], (3, 2), (2, 0));
static EXECUTABLE: Language = native(&[], |build| Ok(Command::new(build.absolute_file()?)));

const fn native(
    extensions: &'static [&'static str],
    build: fn(&mut Build) -> Step<Command>,
) -> Language {
    Language { extensions, allowance: None, build }
}

const fn slow(
    extensions: &'static [&'static str],
    build: fn(&mut Build) -> Step<Command>,
    keys: &'static [&'static str],
    time: (u32, u64),
    memory: (u32, u64),
) -> Language {
    Language { extensions, allowance: Some(Allowance { keys, time, memory }), build }
}

impl Language {
    /// The language of a source file with this name.
    pub fn by_extension(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?;
        let has = |known: &&str| extension.eq_ignore_ascii_case(known);
        BY_EXTENSION.into_iter().find(|language| language.extensions.iter().any(has))
    }

    /// What a program in this language gets.
    pub fn limits(&self, terms: Terms) -> Limits {
        terms.limits(self.allowance)
    }

    /// Whether it starts an interpreter or a virtual machine.
    pub fn is_slow(&self) -> bool {
        self.allowance.is_some()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

/// A user's program.
#[derive(Clone, Copy)]
pub struct SourceFile<'a> {
    pub path: &'a Path,
    pub language: &'static Language,
}

impl<'a> SourceFile<'a> {
    /// The file at `path`, which must exist, in the language that its extension tells.
    pub fn new(path: &'a Path) -> Result<Self> {
        let kind = fs::metadata(path).context(format!("cannot read {}", path.display()))?;
        let executable = || platform::is_executable(path).then_some(&EXECUTABLE);
        match Language::by_extension(path).or_else(executable) {
            Some(language) if kind.is_file() => Ok(Self { path, language }),
            _ => {
                let [others @ .., last] = BY_EXTENSION.map(|language| language.extensions[0]);
                Err(Error::Failed(format!(
                    "expected a .{} or .{last} file or an executable, found {}",
                    others.join(", ."),
                    path.display()
                )))
            }
        }
    }

    /// Whether it lies in a folder called PyPy3, as archives keep what was submitted as that.
    pub fn is_filed_under_pypy(self) -> bool {
        let path = path::absolute(self.path).unwrap_or_default();
        path.iter().any(|name| name.eq_ignore_ascii_case("pypy3"))
    }

    /// The same file on PyPy, if it is Python.
    pub fn on_pypy(self) -> Option<Self> {
        (*self.language == PYTHON).then_some(Self { language: &PYPY, ..self })
    }
}

#[cfg(test)]
mod tests {
    use judge_data::Facts;

    use super::*;
    use crate::find::Site;
    use crate::problem::Overrides;

    /// Milliseconds and megabytes, on a problem of 1 s and 100 MB with `more` in its facts.
    fn limits_on(site: Site, more: &str) -> [(u128, u64); 6] {
        let text = format!("time_limit_ms = 1000\nmemory_limit_mb = 100\n{more}");
        let facts = Facts::parse(text.as_bytes(), Path::new("facts")).unwrap();
        let terms = Terms { site, facts: Some(&facts), overrides: Overrides::default() };
        [&CPP, &PYTHON, &PYPY, &JAVA, &KOTLIN, &NODE]
            .map(|language| language.limits(terms))
            .map(|limits| (limits.time.as_millis(), limits.memory_mb))
    }

    #[test]
    fn allowances_follow_the_site() {
        let boj = [(1000, 100), (5000, 232), (5000, 328), (3000, 216), (3000, 216), (5000, 200)];
        assert_eq!(limits_on(Site::Boj, ""), boj);
        assert_eq!(limits_on(Site::Other, ""), boj);
        let [compiled, slow @ ..] = limits_on(Site::CodeUp, "");
        assert_eq!((compiled, slow), ((1000, 100), [(3000, 164); 5]));
    }

    #[test]
    fn the_facts_can_withhold_the_extra_time() {
        let limits = |more| limits_on(Site::Boj, more);
        let times = |more| limits(more).map(|(time, _)| time);
        assert_eq!(times("extra_time = false"), [1000; 6]);
        assert_eq!(limits("extra_time = false")[1], (1000, 232));
        assert_eq!(times("python_time_limit_ms = 1300"), [1000, 1300, 1300, 3000, 3000, 5000]);
        let both = "extra_time = false\npython_time_limit_ms = 1300";
        assert_eq!(times(both), [1000, 1300, 1300, 1000, 1000, 1000]);
    }

    #[test]
    fn each_language_can_have_its_own_limits() {
        let own = "python_time_limit_ms = 1500\npypy_time_limit_ms = 500\n\
            java_time_limit_ms = 700\njava_memory_limit_mb = 448\nnode_memory_limit_mb = 64";
        let limits = [(1000, 100), (1500, 232), (500, 328), (700, 448), (700, 216), (5000, 64)];
        assert_eq!(limits_on(Site::Boj, own), limits);
    }
}
