//! What the operands of `judge test` ask to have judged.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};

use tool::Args;

use super::super::options;
use crate::cases::Source;
use crate::error::{Context, Error, Result};
use crate::locate::{Locator, Miss};
use crate::problem::Catalog;
use crate::program::{Language, SourceFile};
use crate::report::{self, archive};

/// Folders of build tools, which hold no solutions.
const NOT_SEARCHED: [&str; 4] = ["__pycache__", "node_modules", "target", "venv"];
/// The languages that an archive is likely to hold, and that cannot be judged here.
const OTHER_LANGUAGES: [&str; 8] = ["cs", "dart", "go", "php", "rb", "scala", "swift", "ts"];

/// A problem, and the user's program for it. Without one, its crate is judged.
pub struct Target {
    pub problem: String,
    pub file: Option<PathBuf>,
}

#[derive(Default)]
pub struct Targets {
    pub list: Vec<Target>,
    /// Whether a folder or several files were given, so that each file gets a row.
    pub is_archive: bool,
    /// Whether the paths had to tell the problems.
    pub by_path: bool,
    pub passed_over: Vec<(PathBuf, Miss)>,
}

impl Targets {
    pub fn new(args: &Args, catalog: &Catalog) -> Result<Self> {
        if !args.has("--with") {
            // A word that names a problem does so even beside a folder of that name.
            let (paths, words): (Vec<_>, Vec<_>) = (args.operands().iter().cloned())
                .partition(|word| catalog.name(word).is_err() && is_path(word, args));
            return match (&paths[..], &words[..]) {
                ([], _) => Self::crates(args, catalog, &words),
                (_, [] | [_]) => Self::files(args, catalog, words.first(), &paths),
                _ => Err(Error::Usage("files can be judged on one named problem only".to_owned())),
            };
        }
        let file = options::with(args)?.map(|file| file.path.to_owned());
        let one_problem = || Error::Usage("`--with` needs exactly one problem".to_owned());
        match args.operands() {
            [_, _, ..] => Err(one_problem()),
            [] if !args.has("--cases") => {
                let paths = Vec::from_iter(file.map(OsString::from));
                Self::files(args, catalog, None, &paths).map_err(|_| one_problem())
            }
            words => Ok(Self::of([Target {
                problem: problem_name(args, catalog, words.first())?,
                file,
            }])),
        }
    }

    fn of(list: impl IntoIterator<Item = Target>) -> Self {
        Self { list: list.into_iter().collect(), ..Self::default() }
    }

    /// Whether all are for one problem.
    pub fn share_a_problem(&self) -> bool {
        self.list.iter().all(|target| target.problem == self.list[0].problem)
    }

    fn crates(args: &Args, catalog: &Catalog, words: &[OsString]) -> Result<Self> {
        // This refuses a `--pypy`, which has no file to be for.
        options::with(args)?;
        let names = match words {
            [] => Source::new(args.path("--cases"), false)?.covered(catalog.names())?,
            _ => catalog.select(words)?,
        };
        catalog.checkout()?;
        Ok(Self::of(names.into_iter().map(|problem| Target { problem, file: None })))
    }

    fn files(
        args: &Args,
        catalog: &Catalog,
        word: Option<&OsString>,
        paths: &[OsString],
    ) -> Result<Self> {
        let files = files_of(paths)?;
        let is_archive = paths.len() > 1 || !Path::new(&paths[0]).is_file();
        let mut targets = Self { is_archive, by_path: word.is_none(), ..Self::default() };
        let locator = Locator::new(catalog);
        let is_stranger = |file: &PathBuf| locator.locate(file).is_err();
        let common = (word.is_some() || args.has("--cases") && files.iter().all(is_stranger))
            .then(|| problem_name(args, catalog, word))
            .transpose()?;

        for file in files {
            let problem = match (&common, SourceFile::new(&file)) {
                (_, Err(error)) if !is_archive || !file.exists() => return Err(error),
                (_, Err(_)) => Err(Miss::OtherLanguage),
                (Some(problem), _) => Ok(problem.clone()),
                (None, _) => locator.locate(&file).map(|found| {
                    if !found.is_certain && !is_archive && !args.has("--json") {
                        report::note(archive::taken_for(found.problem));
                    }
                    found.problem.name.clone()
                }),
            };
            match problem {
                Ok(problem) => targets.list.push(Target { problem, file: Some(file) }),
                Err(miss) if is_archive => targets.passed_over.push((file, miss)),
                Err(miss) => return Err(archive::not_located(&file, &miss)),
            }
        }
        Ok(targets)
    }
}

/// With cases of the user's own, the problem may be unknown or left out.
fn problem_name(args: &Args, catalog: &Catalog, word: Option<&OsString>) -> Result<String> {
    match word {
        Some(word) if !args.has("--cases") => catalog.name(word),
        _ => Ok(options::known_or_own(catalog, word)),
    }
}

/// Whether `word`, which is not a known problem, is meant as a file or a folder.
fn is_path(word: &OsStr, args: &Args) -> bool {
    let path = Path::new(word);
    path.exists() && args.path("--cases") != Some(path) || Language::by_extension(path).is_some()
}

/// The programs that `paths` name or hold, each once.
fn files_of(paths: &[OsString]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths.iter().map(Path::new) {
        let mut found = Vec::new();
        if path.is_dir() {
            search(path, &mut found)?;
        } else {
            found = expanded(path);
        }
        if found.is_empty() {
            return Err(Error::Failed(format!("there is no source file in {}", path.display())));
        }
        found.retain(|file| !files.contains(file));
        files.extend(found);
    }
    Ok(files)
}

fn search(folder: &Path, found: &mut Vec<PathBuf>) -> Result<()> {
    for path in entries(folder)? {
        let is_other = |known: &&str| path.extension().is_some_and(|extension| extension == *known);
        if path.is_dir() {
            if !path.is_symlink() && !NOT_SEARCHED.iter().any(|name| path.ends_with(name)) {
                search(&path, found)?;
            }
        } else if path.is_file()
            && (Language::by_extension(&path).is_some() || OTHER_LANGUAGES.iter().any(is_other))
        {
            found.push(path.strip_prefix(".").unwrap_or(&path).to_owned());
        }
    }
    Ok(())
}

/// The files that a `*` in the last name of `path` stands for, or else `path`. The shells of
/// Windows leave that to the program.
fn expanded(path: &Path) -> Vec<PathBuf> {
    let pattern = path.file_name().unwrap_or_default().to_string_lossy();
    let folder = path.parent().unwrap_or(path);
    let matching = |(start, end): (&str, &str)| {
        let names = entries(&Path::new(".").join(folder)).ok()?.into_iter().filter_map(|file| {
            let name = file.file_name()?.to_str()?;
            name.strip_prefix(start)?.ends_with(end).then(|| folder.join(name))
        });
        Some(Vec::from_iter(names)).filter(|files| !files.is_empty())
    };
    pattern.split_once('*').and_then(matching).unwrap_or_else(|| vec![path.to_owned()])
}

/// What `folder` holds, in order, without what is hidden.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).context(format!("cannot read {}", folder.display()))?;
    let shown = entries.flatten().filter(|it| !it.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(shown.map(|entry| entry.path()));
    paths.sort();
    Ok(paths)
}
