//! `judge stress`.

mod search;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use inline::tool::Args;

use super::test::official_cases;
use super::{options, Command, Status};
use crate::cases::Source;
use crate::error::{Error, Result};
use crate::platform;
use crate::problem::{Catalog, Problem};
use crate::program::{Overrides, Program};
use crate::report::stress::{counterexample, Counterexample};
use crate::report::verdicts::{compile_error, compiler_messages, Style};
use crate::report::{self, OutputFile};
use crate::run::Limits;
use crate::verdict::{judge_all, Verdict, MAX_TIMEOUTS};
use search::Search;

pub(super) const COMMAND: Command = Command {
    name: "stress",
    usage: "PROBLEM --with FILE [--seed N] [-o FILE]",
    about: "Search for the smallest input on which a program is wrong.",
    options: &[
        options::WITH,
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
            catalog.load(&catalog.name_or_own(words.first()))?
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
            compile_error(&problem.name, &error, Style::Cases)?;
            return Ok(Status::Rejected);
        }
    };
    let (generator, reference) = (helper(&args, "--generator")?, helper(&args, "--reference")?);
    let rule = problem.rule()?;
    let mut search =
        Search::new(&program, rule, problem.grid, generator, reference, seed, duration);

    // The fixed cases come early, since they hold the shapes that chance seldom makes.
    let mut found = search.first_round()?;
    let mut fixed_cases = 0;
    if found.is_none() {
        (found, fixed_cases) = smallest_fixed_failure(&args, &problem, &program)?;
    }
    if found.is_none() {
        found = search.further_rounds()?;
    }

    let Some(found) = found else {
        if search.tried() + fixed_cases == 0 {
            let name = &problem.name;
            return Err(Error::Failed(format!(
                "{name} has no cases and no generator; name one with --generator and --reference"
            )));
        }
        report::stress::nothing_found(fixed_cases, search.tried(), seed)?;
        return Ok(Status::Success);
    };
    let found = search.shrink(found)?;
    let seed = (search.tried() > 0).then_some(seed);
    counterexample(&problem, program.limits(), rule, &found, seed, file.as_ref())?;
    Ok(Status::Rejected)
}

/// Builds the program that `flag` names.
fn helper(args: &Args, flag: &str) -> Result<Option<Program>> {
    let Some(file) = args.path(flag) else { return Ok(None) };
    let built = Program::from_file(file, HELPER_LIMITS, Overrides::default())?;
    built.map(Some).map_err(|error| {
        let messages = compiler_messages(&error);
        Error::Failed(format!("{} does not compile\n{}", file.display(), messages.trim_end()))
    })
}

/// The smallest stored or generated case that fails, and how many were judged.
fn smallest_fixed_failure(
    args: &Args,
    problem: &Problem,
    program: &Program,
) -> Result<(Option<Counterexample>, usize)> {
    let mut cases = problem.cases()?;
    if args.has("--with") {
        cases = official_cases(&Source::Own, problem, cases);
    }
    let mut judged = judge_all(program, problem.rule()?, &cases, MAX_TIMEOUTS)?;
    judged.retain(|(_, judged)| judged.verdict != Verdict::NotJudged);
    let count = judged.len();
    let failures = judged.into_iter().filter(|(_, judged)| judged.verdict.is_failure());
    let smallest = failures.min_by_key(|(_, judged)| judged.data.input.len());
    let found =
        smallest.map(|(case, judged)| Counterexample::new(format!("case {}", case.name()), judged));
    Ok((found, count))
}
