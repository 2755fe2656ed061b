//! Which problems there are, and what is known about each.

use std::ffi::{OsStr, OsString};
use std::time::Duration;

use judge_data::{generated_cases, grids, Case, Facts, Store};
use tool::{problem_name, ProblemCrate, Workspace};

use crate::cases::read_folder;
use crate::error::{Error, Result};
use crate::report;
use crate::run::Limits;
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
    pub grid: Option<&'static grids::Problem>,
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
                 a problem and your program, as in `judge test p7576 --with mine.py`"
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
        found.ok_or_else(|| {
            let list = report::command_line("list");
            Error::Failed(format!("there is no problem `{word}`; `{list}` shows them all"))
        })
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
            grid: grids::find(name),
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

    /// How an output is held against the expected one.
    pub fn rule(&self) -> Result<Rule> {
        let facts = self.facts.as_ref();
        match (self.grid.and_then(grids::Problem::checker), facts.and_then(|f| f.checker.as_ref()))
        {
            (Some(checker), _) => Ok(Rule::Checker(checker)),
            (None, Some(name)) => Err(Error::Failed(format!(
                "the facts ask for the checker `{name}`, but judge-data has none for {}",
                self.name
            ))),
            (None, None) => Ok(facts.and_then(|f| f.tolerance).map_or(Rule::Exact, Rule::Within)),
        }
    }

    /// The stored cases, and then the generated ones.
    pub fn cases(&self) -> Result<Vec<Case>> {
        let mut cases = match &self.store {
            Store::Folder(root) if root.join(&self.name).is_dir() => {
                read_folder(&root.join(&self.name))?
            }
            Store::BuiltIn if self.facts.is_some() => self.store.cases(&self.name)?,
            _ => Vec::new(),
        };
        cases.extend(generated_cases(&self.name));
        Ok(cases)
    }

    /// The textbook C++ solution, if there is one.
    pub fn baseline(&self) -> Result<Option<Vec<u8>>> {
        Ok(self.store.file(&self.name, "baseline.cpp")?)
    }
}
