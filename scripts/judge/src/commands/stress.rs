//! `judge stress`.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::thread;
use std::time::{Duration, Instant};

use judge_data::Case;
use tool::{Args, OutputFile};

use super::{cases, found, options, workshop, Command, Status};
use crate::error::{check_interrupt, Error, Result};
use crate::platform;
use crate::problem::{Custom, Helper, Problem, Source};
use crate::report::search::{counterexample, meter, nothing_found, saved};
use crate::report::verdicts::{compile_error, Style};
use crate::report::{self, causes, in_full, translated};
use crate::run::Runner;
use crate::search::{Budget, Search};
use crate::supervisor::scratch;
use crate::verdict::{judge, Verdict};

pub(super) const COMMAND: Command = Command {
    name: "stress",
    usage: "[PROBLEM] FILE [--seed N] [-o FILE]",
    about: "Search for the smallest input on which a program is wrong.",
    options: &[
        options::WITH,
        options::PYPY,
        options::PACK,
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

const DEFAULT_DURATION: Duration = Duration::from_secs(10);
/// How long a reference is tried on the cases, the smallest first. It is often a brute force.
const TIME_TO_CHECK_REFERENCE: Duration = Duration::from_secs(2);

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let catalog = options::catalog(&args)?;
    let target = options::target(&args, args.operands(), args.has("--generator"), &catalog)?;
    let (base, file) = (workshop::open(target.entry.clone()?)?, options::source(&args, &target)?);
    let is_complete = base.entry().model.is_some() || base.entry().pack.is_some();
    if !is_complete && args.has("--generator") != args.has("--reference") {
        return Err(Error::Usage("`--generator` and `--reference` need each other".to_owned()));
    }
    let seed = args.parsed("--seed", "a whole number that is not negative")?;
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let duration = options::seconds(&args, "--seconds")?.unwrap_or(DEFAULT_DURATION);
    let output = OutputFile::from_args(&args)?;
    platform::catch_interrupts();
    options::introduce(&target);

    let program = match options::chosen_program(&args, &catalog, base.entry(), file)? {
        Ok(program) => Runner::new(program),
        Err(error) => {
            compile_error(&target.name, None, &error, Style::Cases)?;
            found::advise_on_compile_error(&error);
            return Ok(Status::Rejected);
        }
    };
    let mut fixed =
        cases::with_samples(&*base, &target.samples, cases::all(&Source::Own, &*base)?)?;
    if file.is_some() {
        cases::keep_official(&*base, &mut fixed).into_iter().for_each(report::note);
    }
    // A stand-in for a pack's large input has none yet.
    fixed.sort_by_cached_key(|case| case.load().map_or(0, |it| it.input.len().wrapping_sub(1)));
    let problem = &*with_helpers(&args, base, &fixed)?;
    if fixed.is_empty() && !problem.can_draw()? {
        workshop::tell_troubles(problem);
        return Err(Error::Failed(format!(
            "{} has no cases and no generator; name one with --generator and --reference",
            target.name
        )));
    }

    let (found, effort) = {
        let tell = meter();
        let mut search = Search::new(&program, problem, Budget::thorough(duration, seed), &tell);
        (search.run(&fixed)?, search.effort)
    };
    workshop::tell_troubles(problem);
    let Some(found) = found else {
        nothing_found(effort, seed)?;
        return check_interrupt().map(|()| Status::Success);
    };
    counterexample(problem, &program, &found, (effort.drawn > 0).then_some(seed))?;
    let data = found.judged.data.clone();
    let path = match output {
        Some(file) => file.write(&data.input).map(|()| file.path.to_owned())?,
        None => scratch::keep("bad", "in", &data.input)?,
    };
    report::print(saved(&path))?;
    check_interrupt()?;

    let rows = [(Case::lazy("found", move || data.clone()), found.judged)];
    let mut causes = thread::scope(|scope| {
        found::causes(
            &program,
            problem,
            &rows,
            found::start_checked(scope, file, problem.entry().site),
        )
    })?;
    // There is only the one input.
    causes.finding.iter_mut().for_each(|finding| finding.case = None);
    report::print(causes::sentences(&causes, false))?;
    if let Some(model) = problem.entry().model {
        report::print(causes::steps(model, &path, causes.diagnosis.as_ref()))?;
    }
    found::advise_on_one(&program, &rows[0].1, found::may_use_pypy(problem.entry(), file));
    check_interrupt().map(|()| Status::Rejected)
}

/// `base` with the generator and the reference that the options name.
fn with_helpers(args: &Args, base: Box<dyn Problem>, fixed: &[Case]) -> Result<Box<dyn Problem>> {
    let [generator, reference] = ["--generator", "--reference"].map(|flag| args.path(flag));
    if generator.is_none() && reference.is_none() {
        return Ok(base);
    }
    let generator = generator.map(workshop::helper).transpose()?;
    let reference = reference.map(workshop::helper).transpose()?;
    if let Some(reference) = &reference {
        check_reference(reference, &*base, fixed)?;
    }
    let boxed = |runner| Box::new(runner) as Box<dyn Helper>;
    Ok(Box::new(Custom { base, generator: generator.map(boxed), reference: reference.map(boxed) }))
}

/// A wrong reference would blame a right program.
fn check_reference(reference: &Runner, problem: &dyn Problem, fixed: &[Case]) -> Result<()> {
    let start = Instant::now();
    let light = fixed.iter().filter(|case| !case.is_hard() && !case.is_beyond());
    for case in light.take_while(|_| start.elapsed() < TIME_TO_CHECK_REFERENCE) {
        let Some(data) = problem.load(case)? else { continue };
        let judged = judge(reference, problem, data)?;
        if let Verdict::WrongAnswer(_) = judged.verdict {
            let (case, reason) = (case.name(), in_full(&judged, reference, problem, case.name()));
            return Err(Error::Failed(translated(
                format!("the reference is itself wrong on case {case}: {}", reason.trim_end()),
                format!(
                    "기준 프로그램(--reference)이 케이스 {case}에서 틀립니다: {}",
                    reason.trim_end()
                ),
            )));
        }
    }
    Ok(())
}
