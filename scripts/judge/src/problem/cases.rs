//! Which cases a program is judged on.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fs, io};

use judge_data::{find_cases, read_text, Case, CaseData, Found};

use super::layout::mender;
use super::Problem;
use crate::error::{Context, Error, Result};
use crate::find::{numbers_in, Entry};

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
    pub fn cases(&self, problem: &dyn Problem) -> Result<(Vec<Case>, Vec<String>)> {
        let entry = problem.entry();
        let Found { cases, mut unused, .. } = match self.folder(entry) {
            Some(folder) => find_cases(&folder)?,
            None => Found::default(),
        };
        let (foreign, mut cases): (Vec<_>, _) = cases.into_iter().partition(|case| {
            case.name().rsplit('/').skip(1).any(|folder| entry.is_not_meant_by(folder))
        });
        unused.extend(foreign.iter().map(|case| case.name().to_owned()));
        if let Self::Own = self {
            cases.extend(entry.built_in_cases()?);
        }
        let mut cases = mended(entry, cases);
        if let Self::Own = self {
            cases.extend(problem.further_cases());
        }
        Ok((cases, unused))
    }

    /// Drops those of `cases` that are named after another problem than the one of `program`, where
    /// one folder holds the programs and samples of many.
    pub fn unmix(&self, entry: &Entry, program: &Path, cases: &mut Vec<Case>) {
        let Self::FoldersOrFiles(root) = self else { return };
        let number_of = |name: &str| numbers_in(name).into_iter().next();
        let number_of_file = |path: &Path| number_of(&path.file_stem()?.to_string_lossy());
        let Some(own) = entry.number().or_else(|| number_of_file(program)) else { return };
        let files = fs::read_dir(root).into_iter().flatten().flatten().map(|file| file.path());
        let siblings = files.filter(|file| file.extension() == program.extension());
        let programs = HashSet::<String>::from_iter(siblings.filter_map(|it| number_of_file(&it)));
        // Tests are numbered too, so a number alone does not make a case another problem's.
        let has_own = cases.iter().any(|case| number_of(case.name()).as_ref() == Some(&own));
        cases.retain(|case| {
            number_of(case.name()).is_none_or(|it| it == own || !has_own && !programs.contains(&it))
        });
    }

    fn folder(&self, entry: &Entry) -> Option<PathBuf> {
        match self {
            Self::Own => entry.folder(),
            Self::Folders(root) => folder_of(root, &entry.name),
            Self::FoldersOrFiles(root) => folder_of(root, &entry.name).or(Some(root.into())),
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
}

/// `cases`, laid out as the site would have them.
pub fn mended(entry: &Entry, cases: Vec<Case>) -> Vec<Case> {
    // An odd layout may be the point of a `beyond-` case.
    let mend = |case: Case| if case.is_beyond() { case } else { case.map(mender(entry)) };
    cases.into_iter().map(mend).collect()
}

/// Why `case` is not held against someone else's program, if it is not.
pub fn exemption(entry: &Entry, case: &Case) -> Option<Exemption> {
    if case.is_beyond() {
        return Some(Exemption::Beyond);
    }
    // What is generated or built in has been checked by judge-data's tests.
    let model = entry.model.filter(|_| case.path().is_some())?;
    let fault = model.validate(&String::from_utf8_lossy(&case.load().ok()?.input)).err()?;
    Some(Exemption::Invalid(fault.to_string()))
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
pub fn named(mut cases: Vec<Case>, name: &OsStr, entry: &Entry) -> Result<Case> {
    let Some(at) = cases.iter().position(|case| name == case.name()) else {
        let names: Vec<&str> = cases.iter().map(Case::name).collect();
        let (problem, name, names) = (&entry.name, name.display(), names.join(", "));
        return Err(Error::Failed(format!("{problem} has no case `{name}`; it has: {names}")));
    };
    Ok(cases.swap_remove(at))
}

/// The input that `word` stands for: `-` for standard input, a file, or else a case of `problem`.
pub fn one_input(problem: &dyn Problem, word: &OsStr) -> Result<Vec<u8>> {
    let path = Path::new(word);
    let input = if word == "-" {
        read_text(Path::new("standard input"), io::stdin().lock())?
    } else if path.exists() && !path.is_dir() {
        read_text(path, fs::File::open(path).context(format!("cannot read {}", path.display()))?)?
    } else {
        return match named(Source::Own.cases(problem)?.0, word, problem.entry()) {
            Ok(case) => input_of(problem, &case),
            Err(error) => Err(Error::Failed(format!(
                "cannot read {}: there is no such file, and {}",
                path.display(),
                error.survivable()?
            ))),
        };
    };
    Ok(mender(problem.entry())(CaseData { input, expected: None }).input)
}

/// The input of `case`, which is of no use if the problem leaves it out.
pub fn input_of(problem: &dyn Problem, case: &Case) -> Result<Vec<u8>> {
    let data = problem.load(case)?.ok_or_else(|| Error::Failed(problem.troubles().join("\n")))?;
    Ok(data.input)
}
