//! Which problems there are, and what is known about each.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

use judge_data::{Case, Facts, Store};
use tool::{problem_name, ProblemCrate, Workspace};

use crate::address::Address;
use crate::error::{Context, Error, Result};
use crate::program::{Overrides, Terms};
use crate::run::Limits;
use crate::shell::command_line;
use crate::site::Site;
use crate::verdict::Rule;

/// For a problem that has no facts file.
pub const DEFAULT_LIMITS: Limits = Limits { time: Duration::from_secs(2), memory_mb: 256 };

/// The problems of the checkout that holds the current folder, or else those built in.
pub struct Catalog {
    pub workspace: Option<Workspace>,
    store: Store,
    with_facts: Vec<String>,
    crates: Vec<ProblemCrate>,
}

/// One problem. Any of its parts may be missing while a user is still adding it.
pub struct Problem {
    pub name: String,
    pub facts: Option<Facts>,
    /// Our own crate. There is none outside a checkout.
    pub solution: Option<ProblemCrate>,
    /// The generator, validity check and reference.
    pub grid: Option<&'static judge_data::DynModel>,
    store: Store,
}

impl Catalog {
    pub fn open() -> Result<Self> {
        let workspace = Workspace::find();
        let folder = workspace.as_ref().map(|workspace| workspace.root().join("judge-data"));
        let store = folder.filter(|folder| folder.is_dir()).map_or(Store::BuiltIn, Store::Folder);
        let crates = workspace.as_ref().map(Workspace::problems).unwrap_or_default();
        Ok(Self { with_facts: store.problems()?, workspace, store, crates })
    }

    /// The checkout, for work on our own crates.
    pub fn checkout(&self) -> Result<&Workspace> {
        self.workspace.as_ref().ok_or_else(|| {
            Error::Failed(
                "this folder is not in a gridkit checkout, so there are no solutions here; name \
                 your program, as in `judge test 7576.py` or `judge test 7576 --with mine.py`"
                    .to_owned(),
            )
        })
    }

    /// The problems that have facts, in natural order, and then the crates that have none.
    pub fn names(&self) -> Vec<String> {
        let crates = self.crates.iter().map(|solution| &solution.name);
        let without_facts = crates.filter(|name| !self.with_facts.contains(name));
        self.with_facts.iter().chain(without_facts).cloned().collect()
    }

    /// The full name of the known problem that `word` stands for.
    pub fn name(&self, word: &OsStr) -> Result<String> {
        let word = word.to_string_lossy();
        let names = self.names();
        let found = [word.to_string(), problem_name(&word)].into_iter().find(|n| names.contains(n));
        let by_address = || Some(self.at(&Address::parse(&word).ok()?)?.name);
        found.or_else(by_address).ok_or_else(|| unknown(&format!("there is no problem `{word}`")))
    }

    /// Every problem whose facts can be read.
    pub fn readable(&self) -> impl Iterator<Item = Problem> + '_ {
        self.names().into_iter().filter_map(|name| self.load(&name).ok())
    }

    /// The problem whose page is at `address`, however that is written.
    pub fn at(&self, address: &Address) -> Option<Problem> {
        let id = address.id.as_ref()?;
        let same = |page: Address| page.site == address.site && page.id.as_ref() == Some(id);
        self.readable().find(|problem| problem.address().is_some_and(same))
    }

    /// The full names of `words`, without repeats.
    pub fn select(&self, words: &[OsString]) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for word in words {
            let name = self.name(word)?;
            if !names.contains(&name) {
                names.push(name);
            }
        }
        Ok(names)
    }

    /// The known problem that `word` stands for.
    pub fn problem(&self, word: &OsStr) -> Result<Problem> {
        self.load(&self.name(word)?)
    }

    /// The problem with the full name `name`. An unknown one has nothing but default limits.
    pub fn load(&self, name: &str) -> Result<Problem> {
        let has_facts = self.with_facts.iter().any(|known| known == name);
        Ok(Problem {
            name: name.to_owned(),
            facts: has_facts.then(|| self.store.facts(name)).transpose()?,
            solution: self.crates.iter().find(|solution| solution.name == name).cloned(),
            grid: judge_data::find_model(name),
            store: self.store.clone(),
        })
    }
}

impl Problem {
    /// The limits for a compiled program.
    pub fn limits(&self) -> Limits {
        self.facts.as_ref().map_or(DEFAULT_LIMITS, |facts| Limits {
            time: Duration::from_millis(facts.time_limit_ms),
            memory_mb: facts.memory_limit_mb,
        })
    }

    /// What decides the limits in each language.
    pub fn terms(&self, overrides: Overrides) -> Terms {
        Terms::new(self.limits(), self.facts.as_ref(), overrides)
    }

    /// How an output is held against the expected one.
    pub fn rule(&self) -> Result<Rule> {
        let facts = self.facts.as_ref();
        let checker = match facts.and_then(|facts| facts.checker.as_deref()) {
            Some(name) => Some(checker(name).context(Facts::FILE)?),
            None => self.grid.and_then(judge_data::DynModel::checker),
        };
        let tolerance = facts.and_then(|facts| facts.tolerance);
        Ok(Rule { checker, tolerance, any_layout: Site::of(facts) == Site::Boj })
    }

    /// Its data folder, unless that is built in or missing.
    pub fn folder(&self) -> Option<PathBuf> {
        let Store::Folder(root) = &self.store else { return None };
        Some(root.join(&self.name)).filter(|folder| folder.is_dir())
    }

    /// Whether a folder called `name` seems to belong to another problem, as `p7576` and
    /// `7576. 토마토` do. A subtask's `1` does not.
    pub fn is_not_meant_by(&self, name: &str) -> bool {
        let own = self.name.trim_start_matches(char::is_alphabetic);
        let mut numbers = name.split(|c: char| !c.is_ascii_digit());
        numbers.any(|number| matches!(number.len(), 4 | 5) && number != own)
            || name != self.name && matches!(self.store.file(name, Facts::FILE), Ok(Some(_)))
    }

    /// Its stored cases, if they are built in.
    pub fn built_in_cases(&self) -> Result<Vec<Case>> {
        let has_some = self.store == Store::BuiltIn && self.facts.is_some();
        Ok(if has_some { self.store.cases(&self.name)? } else { Vec::new() })
    }

    /// Its page, if the facts give one.
    pub fn address(&self) -> Option<Address> {
        Address::parse(&self.facts.as_ref()?.link).ok()
    }

    /// Its site, by the name of that folder in `crates`.
    pub fn site(&self) -> Option<&str> {
        self.address().map(|page| page.site).or(self.solution.as_ref().map(|it| it.site.as_str()))
    }

    /// The usual solution in Python, if there is one.
    pub fn exam_version(&self) -> Result<Option<Vec<u8>>> {
        Ok(self.store.file(&self.name, "exam.py")?)
    }

    /// The textbook C++ solution, if there is one.
    pub fn baseline(&self) -> Result<Option<Vec<u8>>> {
        Ok(self.store.file(&self.name, "baseline.cpp")?)
    }
}

/// A sort key that keeps each set together, in its own order. What has no set or place comes last.
pub fn study_order(facts: Option<&Facts>) -> (bool, String, u64) {
    let set = facts.map(|facts| facts.set.clone()).unwrap_or_default();
    (set.is_empty(), set, facts.and_then(|facts| facts.order).unwrap_or(u64::MAX))
}

/// The error that starts with `fault`, and says what can be done about a problem that we lack.
pub fn unknown(fault: &str) -> Error {
    Error::Failed(format!(
        "{fault}; `{}` shows the known problems. Any other can be judged on your own cases, with \
         `{}`, or against a slow solution, with `{}`",
        command_line("list"),
        command_line("test FILE --cases DIR"),
        command_line("stress --with FILE --generator FILE --reference FILE"),
    ))
}

/// The checker that a facts file means by `name`.
fn checker(name: &str) -> std::result::Result<judge_data::Checker, String> {
    let checkers = judge_data::checkers();
    checkers.iter().find(|(known, _)| *known == name).map(|&(_, check)| check).ok_or_else(|| {
        let known: Vec<_> = checkers.iter().map(|&(known, _)| known).collect();
        format!("expected one of {} for checker, found `{name}`", known.join(", "))
    })
}
