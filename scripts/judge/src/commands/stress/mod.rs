//! `judge stress`.

mod search;
mod trial;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use judge_data::Case;
use tool::Args;

use super::{options, Command, Status};
use crate::cases::Source;
use crate::error::{check_interrupt, Error, Result};
use crate::platform;
use crate::problem::{Catalog, Problem};
use crate::program::{Overrides, Program, SourceFile, Terms};
use crate::report::stress::{counterexample, nothing_found};
use crate::report::verdicts::{compile_error, compiler_messages, Style};
use crate::report::{advice, OutputFile};
use crate::run::Limits;
use search::Search;
use trial::Trial;

pub(super) const COMMAND: Command = Command {
    name: "stress",
    usage: "PROBLEM --with FILE [--seed N] [-o FILE]",
    about: "Search for the smallest input on which a program is wrong.",
    options: &[
        options::WITH,
        options::PYPY,
        ("--seed N", "repeat the search that printed this seed"),
        ("-o FILE", "save the input that is found"),
        options::FORCE,
        ("--seconds N", "how long to search (default 10)"),
        (
            "--generator FILE",
            "a program that prints an input, given a seed and a size from 0 to 100",
        ),
        ("--reference FILE", "a program whose answers are right"),
        options::TIME_LIMIT,
        options::MEMORY_LIMIT,
    ],
    run,
};

/// For a generator and a reference, which is often a brute force.
const HELPER_LIMITS: Limits = Limits { time: Duration::from_secs(10), memory_mb: 1024 };
const DEFAULT_DURATION: Duration = Duration::from_secs(10);

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let catalog = Catalog::open()?;
    let problem = match args.operands() {
        words @ ([] | [_]) if ["--with", "--generator"].iter().all(|flag| args.has(flag)) => {
            catalog.load(&options::known_or_own(&catalog, words.first()))?
        }
        [word] => catalog.problem(word)?,
        _ => return Err(Error::Usage("expected one problem".to_owned())),
    };
    if problem.grid.is_none() && args.has("--generator") != args.has("--reference") {
        return Err(Error::Usage("`--generator` and `--reference` need each other".to_owned()));
    }
    let seed = args.parsed("--seed", "a whole number that is not negative")?;
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let duration = options::seconds(&args, "--seconds")?.unwrap_or(DEFAULT_DURATION);
    let file = OutputFile::from_args(&args)?;
    platform::catch_interrupts();

    let program = match options::chosen_program(&args, &catalog, &problem)? {
        Ok(program) => program,
        Err(error) => {
            compile_error(&problem.name, None, &error, Style::Cases)?;
            advice::on_compile_error(&error);
            return Ok(Status::Rejected);
        }
    };
    let trial = Trial {
        program,
        rule: problem.rule()?,
        grid: problem.grid,
        generator: helper(&args, "--generator")?,
        reference: helper(&args, "--reference")?,
    };
    let cases = fixed_cases(&args, &problem)?;
    if cases.is_empty() && trial.generator.is_none() {
        let name = &problem.name;
        return Err(Error::Failed(format!(
            "{name} has no cases and no generator; name one with --generator and --reference"
        )));
    }

    let mut search = Search::new(&trial, seed, duration);
    let Some(found) = search.run(&cases)? else {
        nothing_found(search.effort())?;
        return check_interrupt().map(|()| Status::Success);
    };
    let limits = trial.program.limits();
    counterexample(&problem, limits, trial.rule, &found, search.effort(), file.as_ref())?;
    advice::on_verdicts(args.path("--with"), &trial.program.origin, [&found.judged]);
    check_interrupt().map(|()| Status::Rejected)
}

/// Builds the program that `flag` names.
fn helper(args: &Args, flag: &str) -> Result<Option<Program>> {
    let Some(file) = args.path(flag) else { return Ok(None) };
    let terms = Terms::new(HELPER_LIMITS, None, Overrides::default());
    let built = Program::from_file(SourceFile::new(file)?, terms)?;
    built.map(Some).map_err(|error| {
        let messages = compiler_messages(&error);
        Error::Failed(format!("{} does not compile\n{}", file.display(), messages.trim_end()))
    })
}

/// The problem's cases, the smallest first.
fn fixed_cases(args: &Args, problem: &Problem) -> Result<Vec<Case>> {
    let mut cases = options::cases(&Source::Own, problem)?;
    if let Some(file) = options::with(args)? {
        cases = options::official_cases(&Source::Own, problem, file, cases)?;
    }
    if problem.grid.is_none() {
        cases.retain(|case| !case.load().is_ok_and(|data| data.expected.is_none()));
    }
    cases.sort_by_cached_key(|case| case.load().map_or(0, |data| data.input.len()));
    Ok(cases)
}
