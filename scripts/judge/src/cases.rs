//! Which cases a program is judged on.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use judge_data::{find_cases, generated_cases, read_text, Case, CaseData, Found};

use crate::error::{Context, Error, Result};
use crate::layout::mender;
use crate::problem::Problem;

/// Where cases come from.
pub enum Source<'a> {
    /// The problem's stored and generated cases.
    Own,
    /// A folder for each problem in this folder, named `p7576` or `7576`.
    Folders(&'a Path),
    /// The same, or else the files in this folder itself.
    FoldersOrFiles(&'a Path),
}

impl<'a> Source<'a> {
    /// The meaning of `--cases`, which depends on how many problems are named.
    pub fn new(folder: Option<&'a Path>, one_problem: bool) -> Result<Self> {
        let Some(folder) = folder else { return Ok(Self::Own) };
        fs::read_dir(folder).context(format!("cannot read the folder {}", folder.display()))?;
        Ok(if one_problem { Self::FoldersOrFiles(folder) } else { Self::Folders(folder) })
    }

    /// Those of `names` that the source has a place for. There must be some.
    pub fn covered(&self, mut names: Vec<String>) -> Result<Vec<String>> {
        if let Self::Folders(root) = self {
            names.retain(|name| folder_of(root, name).is_some());
            if names.is_empty() {
                return Err(Error::Failed(format!(
                    "{} has no folder named after a problem; name one problem to use the \
                     NAME.in and NAME.out files in it",
                    root.display()
                )));
            }
        }
        Ok(names)
    }

    /// The cases of `problem`: the stored ones, and then its own generated ones. With them come
    /// the names of what looks like a case and is left out.
    pub fn cases(&self, problem: &Problem) -> Result<(Vec<Case>, Vec<String>)> {
        let Found { cases, mut unused, .. } = match self.folder(problem) {
            Some(folder) => find_cases(&folder)?,
            None => Found::default(),
        };
        let (foreign, mut cases): (Vec<_>, _) = cases.into_iter().partition(|case| {
            case.name().rsplit('/').skip(1).any(|folder| problem.is_not_meant_by(folder))
        });
        unused.extend(foreign.iter().map(|case| case.name().to_owned()));
        if let Self::Own = self {
            cases.extend(problem.built_in_cases()?);
        }
        // An odd layout may be the point of a `beyond-` case.
        let mend = |case: Case| if case.is_beyond() { case } else { case.map(mender(problem)) };
        let mut cases: Vec<Case> = cases.into_iter().map(mend).collect();
        if let Self::Own = self {
            cases.extend(generated_cases(&problem.name));
        }
        Ok((cases, unused))
    }

    fn folder(&self, problem: &Problem) -> Option<PathBuf> {
        match self {
            Self::Own => problem.folder(),
            Self::Folders(root) => folder_of(root, &problem.name),
            Self::FoldersOrFiles(root) => folder_of(root, &problem.name).or(Some(root.into())),
        }
    }

    /// Where the cases of the problem `name` should be, for a user who has none.
    pub fn expectation(&self, name: &str) -> String {
        let folder = match self {
            Self::Own => Path::new("judge-data").join(name),
            Self::Folders(root) => root.join(name),
            Self::FoldersOrFiles(root) => folder_of(root, name).unwrap_or(root.into()),
        };
        format!("expected NAME.in and NAME.out in {}", folder.display())
    }

    /// Why `case` is not held against someone else's program, if it is not.
    pub fn exemption(&self, problem: &Problem, case: &Case) -> Option<Exemption> {
        if case.is_beyond() {
            return Some(Exemption::Beyond);
        }
        // What is generated or built in has been checked by judge-data's tests.
        let from_user = case.path().is_some() || !matches!(self, Self::Own);
        let grid = problem.grid.filter(|_| from_user)?;
        let fault = grid.validate(&String::from_utf8_lossy(&case.load().ok()?.input)).err()?;
        Some(Exemption::Invalid(fault.to_string()))
    }
}

/// Why a case does not apply to a program.
pub enum Exemption {
    /// Its name says that it is beyond the official limits.
    Beyond,
    /// The problem's validity check rejects it, for this reason.
    Invalid(String),
}

fn folder_of(root: &Path, name: &str) -> Option<PathBuf> {
    let number = name.strip_prefix('p').filter(|rest| rest.parse::<u64>().is_ok());
    [name].into_iter().chain(number).map(|name| root.join(name)).find(|folder| folder.is_dir())
}

/// The one of `cases` that is called `name`.
pub fn named(mut cases: Vec<Case>, name: &OsStr, problem: &Problem) -> Result<Case> {
    let Some(at) = cases.iter().position(|case| name == case.name()) else {
        let names: Vec<&str> = cases.iter().map(Case::name).collect();
        let (problem, name, names) = (&problem.name, name.display(), names.join(", "));
        return Err(Error::Failed(format!("{problem} has no case `{name}`; it has: {names}")));
    };
    Ok(cases.swap_remove(at))
}

/// The input that `word` stands for: `-` for standard input, a file, or else a case of `problem`.
pub fn one_input(problem: &Problem, word: &OsStr) -> Result<Vec<u8>> {
    let path = Path::new(word);
    let input = if word == "-" {
        read_text(Path::new("standard input"), io::stdin().lock())?
    } else if path.exists() && !path.is_dir() {
        read_file(path)?
    } else {
        let case = named(Source::Own.cases(problem)?.0, word, problem);
        return match case {
            Ok(case) => Ok(case.load()?.input),
            Err(error) => Err(Error::Failed(format!(
                "cannot read {}: there is no such file, and {}",
                path.display(),
                error.survivable()?
            ))),
        };
    };
    Ok(mender(problem)(CaseData { input, expected: None }).input)
}

/// A text file as UTF-8 with `\n` line ends, unpacked if its name ends in `.gz`.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path).context(format!("cannot read {}", path.display()))?;
    Ok(read_text(path, file)?)
}
