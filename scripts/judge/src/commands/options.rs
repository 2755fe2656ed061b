//! The options that several commands share, and what they select.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use judge_data::{Case, Facts};
use tool::{problem_name, Args};

use crate::cases::{Exemption, Source};
use crate::error::{Error, Result};
use crate::problem::{Catalog, Problem, DEFAULT_LIMITS};
use crate::program::{build_crates, Built, Overrides, Program, SourceFile};
use crate::report::{self, counted};

type Help = (&'static str, &'static str);

pub const WITH: Help =
    ("--with FILE", "your program: a .rs, .c, .cpp, .py, .java, .kt or .js file, or an executable");
pub const PYPY: Help = ("--pypy", "run your .py file on PyPy");
pub const CASES: Help = (
    "--cases DIR",
    "use the cases (NAME.in and NAME.out) in DIR/PROBLEM, or for one problem in DIR",
);
pub const TIME_LIMIT: Help = ("--time-limit SECONDS", "CPU time for one run, in any language");
pub const MEMORY_LIMIT: Help = ("--memory-limit MB", "memory for one run, in any language");
pub const FORCE: Help = ("--force", "let -o replace a file");

/// The value of `name` as a time.
pub fn seconds(args: &Args, name: &str) -> Result<Option<Duration>> {
    let expected = "a number of seconds from 0.001 to 100000";
    let seconds = within(args, name, 0.001..=100_000.0, expected)?;
    Ok(seconds.map(Duration::from_secs_f64))
}

/// The program that [`WITH`] names, in the language that its name and [`PYPY`] tell.
pub fn with(args: &Args) -> Result<Option<SourceFile<'_>>> {
    let file = args.path("--with").map(SourceFile::new).transpose()?;
    if !args.has("--pypy") {
        return Ok(file);
    }
    let on_pypy = file.and_then(SourceFile::on_pypy).map(Some);
    on_pypy.ok_or_else(|| Error::Usage("`--pypy` needs a .py file".to_owned()))
}

/// The limits that [`TIME_LIMIT`] and [`MEMORY_LIMIT`] set.
pub fn overrides(args: &Args) -> Result<Overrides> {
    let expected = format!("a whole number of megabytes from 1 to {}", Facts::MAX_LIMIT);
    Ok(Overrides {
        time: seconds(args, "--time-limit")?,
        memory_mb: within(args, "--memory-limit", 1..=Facts::MAX_LIMIT, &expected)?,
    })
}

fn within<T: FromStr + PartialOrd>(
    args: &Args,
    name: &str,
    range: RangeInclusive<T>,
    expected: &str,
) -> Result<Option<T>> {
    match args.parsed(name, expected)? {
        Some(value) if !range.contains(&value) => {
            let found = args.value(name).unwrap_or_default().display();
            Err(Error::Usage(format!("`{name}` expects {expected}, found `{found}`")))
        }
        value => Ok(value),
    }
}

/// The problem's name for a command that brings its own program and data. It may be unknown.
pub fn known_or_own(catalog: &Catalog, word: Option<&OsString>) -> String {
    let Some(word) = word else { return "problem".to_owned() };
    catalog.name(word).unwrap_or_else(|_| {
        let name = problem_name(&word.to_string_lossy());
        let (seconds, megabytes) = (DEFAULT_LIMITS.time.as_secs(), DEFAULT_LIMITS.memory_mb);
        report::note(format!(
            "{name} is not a known problem; assuming {seconds} s and {megabytes} MB"
        ));
        name
    })
}

/// The cases that `source` has for `problem`. It says which files seem to be cases and are not.
pub fn cases(source: &Source, problem: &Problem) -> Result<Vec<Case>> {
    let (cases, unused) = source.cases(problem)?;
    if !unused.is_empty() {
        report::note(format!("not used as cases: {}", report::listed(&unused)));
    }
    Ok(cases)
}

/// Those of `cases` that the program in `file` is judged on. It says which are left out.
pub fn official_cases(
    source: &Source,
    problem: &Problem,
    file: SourceFile,
    cases: Vec<Case>,
) -> Result<Vec<Case>> {
    let (cases, marked) = split_official(source, problem, file, cases);
    marked.into_iter().for_each(report::note);
    Ok(cases)
}

/// The same, but it leaves to the caller the notes on cases that are left out for their marks.
pub fn split_official(
    source: &Source,
    problem: &Problem,
    _file: SourceFile,
    mut cases: Vec<Case>,
) -> (Vec<Case>, Vec<String>) {
    let mut beyond = 0;
    cases.retain(|case| {
        match source.exemption(problem, case) {
            None => return true,
            Some(Exemption::Beyond) => beyond += 1,
            Some(Exemption::Invalid(fault)) => report::note(format!(
                "case {} is left out, as it is not a valid input of {}: {fault}",
                case.name(),
                problem.name
            )),
        }
        false
    });
    let reasons = [(beyond, "beyond the official limits")];
    let reasons = reasons.into_iter().filter(|&(count, _)| count > 0);
    let note = |(count, reason)| format!("left out: {} {reason}", counted(count, "case"));
    (cases, reasons.map(note).collect())
}

/// Builds the program that [`WITH`] names, or else the problem's own crate.
pub fn chosen_program(args: &Args, catalog: &Catalog, problem: &Problem) -> Result<Built> {
    let terms = problem.terms(overrides(args)?);
    if let Some(file) = with(args)? {
        return Program::from_file(file, terms);
    }
    own_main(problem)?;
    Ok(build_crates(catalog.checkout()?, &[(&problem.name, terms)])?.remove(0))
}

/// The `main.rs` of the problem's own crate.
pub fn own_main(problem: &Problem) -> Result<&Path> {
    let main = problem.solution.as_ref().map(|solution| solution.main.as_path());
    main.ok_or_else(|| {
        Error::Failed(format!(
            "there is no crate {} here; name a program with --with FILE",
            problem.name
        ))
    })
}
