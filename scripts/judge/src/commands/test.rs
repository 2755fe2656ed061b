//! `judge test`.

use std::ffi::OsString;

use judge_data::Case;
use tool::{cores, parallel_map, Args, Progress};

use super::{options, Command, Status};
use crate::cases::Source;
use crate::error::{check_interrupt, Error, Result};
use crate::platform;
use crate::problem::{Catalog, Problem};
use crate::program::{build_crates, Built, Overrides, Program, SourceFile, Submission, RUST};
use crate::report::verdicts::{self, Style, Verdicts};
use crate::report::{self, counted};
use crate::verdict::{judge_all, Rule, Verdict};

pub(super) const COMMAND: Command = Command {
    name: "test",
    usage: "[PROBLEM...] [--with FILE] [--cases DIR] [--inlined [--lang c]] [--json]",
    about: "Judge the solutions, or your own program, on every case.",
    options: &[
        options::WITH,
        options::PYPY,
        options::CASES,
        ("--inlined", "judge the single files that `inline` writes, each compiled alone"),
        ("--lang LANG", "which single files: rust (the default) or c"),
        ("--json", "print one object a case: problem, case, verdict, time_ms, memory_kb"),
        options::TIME_LIMIT,
        options::MEMORY_LIMIT,
        ("--keep-going", "run every case, even after three time-outs"),
    ],
    run,
};

/// After this many time-outs the other cases are left out: an endless loop would take minutes.
const MAX_TIMEOUTS: usize = 3;

/// What the command line asks for.
struct Plan<'a> {
    with: Option<SourceFile<'a>>,
    source: Source<'a>,
    inlined: Option<Submission>,
    overrides: Overrides,
    max_timeouts: usize,
    style: Style,
}

/// A problem that has something to be judged on.
struct Job {
    problem: Problem,
    rule: Rule,
    cases: Vec<Case>,
}

#[derive(Default)]
struct Tally {
    accepted_problems: usize,
    accepted_cases: usize,
    /// Whether any program got a verdict.
    judged: bool,
    not_accepted: Vec<String>,
}

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let catalog = Catalog::open()?;
    let (plan, names) = Plan::new(&args, &catalog)?;
    platform::catch_interrupts();

    let mut tally = Tally::default();
    let mut jobs = Vec::new();
    for name in &names {
        match plan.job(&catalog, name) {
            Ok(job) => jobs.extend(job),
            Err(error) => tally.fail(name, error)?,
        }
    }
    // Cargo builds all crates at once. Single files come a few at a time: each takes megabytes.
    let by_cargo = plan.with.is_none() && plan.inlined.is_none();
    for batch in jobs.chunks(if by_cargo { usize::MAX } else { cores() * 4 }) {
        let programs =
            if by_cargo { plan.build_crates(&catalog, batch)? } else { plan.build_files(batch) };
        for (job, built) in batch.iter().zip(programs) {
            if let Err(error) = built.and_then(|built| plan.judge(job, built, &mut tally)) {
                tally.fail(&job.problem.name, error)?;
            }
        }
    }

    if plan.style == Style::Problems {
        verdicts::total(tally.accepted_problems, tally.accepted_cases, &tally.not_accepted)?;
    }
    Ok(match tally {
        Tally { judged: false, .. } => Status::Unjudged,
        _ if tally.not_accepted.is_empty() => Status::Success,
        _ => Status::Rejected,
    })
}

impl<'a> Plan<'a> {
    /// The plan, and the names of the problems that it is for.
    fn new(args: &'a Args, catalog: &Catalog) -> Result<(Self, Vec<String>)> {
        let (with, folder, words) = (options::with(args)?, args.path("--cases"), args.operands());
        let inlined = submission(args)?;
        let overrides = options::overrides(args)?;
        let source = Source::new(folder, with.is_some() || words.len() == 1)?;
        let names = match (with, words) {
            (Some(_), [] | [_]) if folder.is_some() => {
                vec![options::known_or_own(catalog, words.first())]
            }
            (Some(_), [] | [_, _, ..]) => {
                return Err(Error::Usage("`--with` needs exactly one problem".to_owned()));
            }
            (None, []) => source.covered(catalog.names())?,
            _ => catalog.select(words)?,
        };
        match with {
            None => _ = catalog.checkout()?,
            Some(file) if *file.language != RUST && inlined.is_some() => {
                return Err(Error::Usage("`--inlined` needs a Rust program".to_owned()));
            }
            Some(_) => {}
        }
        let style = match names.len() {
            _ if args.has("--json") => Style::Json,
            1 => Style::Cases,
            _ => Style::Problems,
        };
        let max_timeouts = if args.has("--keep-going") { usize::MAX } else { MAX_TIMEOUTS };
        Ok((Self { with, source, inlined, overrides, max_timeouts, style }, names))
    }

    fn job(&self, catalog: &Catalog, name: &str) -> Result<Option<Job>> {
        let problem = catalog.load(name)?;
        let mut cases = options::cases(&self.source, &problem)?;
        if cases.is_empty() {
            report::note(format!("{name} has no cases yet: {}", self.source.expectation(name)));
            return Ok(None);
        }
        if let Some(file) = self.with {
            cases = options::official_cases(&self.source, &problem, file, cases)?;
        } else if let Err(error) = options::own_main(&problem) {
            report::note(error.survivable()?);
            return Ok(None);
        }
        Ok(Some(Job { rule: problem.rule()?, problem, cases }).filter(|job| !job.cases.is_empty()))
    }

    fn build_crates(&self, catalog: &Catalog, jobs: &'a [Job]) -> Result<Vec<Result<Built>>> {
        let terms = |Job { problem, .. }: &'a Job| (&*problem.name, problem.terms(self.overrides));
        let programs = build_crates(catalog.checkout()?, &Vec::from_iter(jobs.iter().map(terms)))?;
        Ok(programs.into_iter().map(Ok).collect())
    }

    fn build_files(&self, jobs: &[Job]) -> Vec<Result<Built>> {
        let progress = Progress::new("building", jobs.len());
        parallel_map(jobs, |Job { problem, .. }| {
            let file =
                self.with.map_or_else(|| SourceFile::new(options::own_main(problem)?), Ok)?;
            let terms = problem.terms(self.overrides);
            let built = match self.inlined {
                Some(form) => Program::inlined(file.path, form, terms),
                None => Program::from_file(file, terms),
            };
            progress.step(&problem.name);
            built
        })
    }

    fn judge(&self, job: &Job, built: Built, tally: &mut Tally) -> Result<()> {
        let problem = job.problem.name.as_str();
        let program = match built {
            Ok(program) => program,
            Err(error) => {
                tally.judged = true;
                tally.not_accepted.push(problem.to_owned());
                return verdicts::compile_error(problem, &error, self.style);
            }
        };
        let cases = &judge_all(&program, job.rule, &job.cases, self.max_timeouts)?;
        let own_cases = matches!(self.source, Source::Own);
        let (limits, toolchain) = (program.limits(), program.origin.toolchain.as_deref());
        if !cases.is_empty() {
            Verdicts { problem, limits, toolchain, rule: job.rule, cases, own_cases }
                .print(self.style)?;
        }
        verdicts::hints(&program.origin, cases.iter().map(|(_, judged)| &judged.verdict));
        if cases.len() < job.cases.len() {
            let rest = counted(job.cases.len() - cases.len(), "case");
            let cause =
                if platform::interrupted() { "Ctrl-C" } else { "the time-outs; see --keep-going" };
            report::note(format!("{problem}: {rest} not run after {cause}"));
        }
        check_interrupt()?;

        tally.judged |= cases.iter().any(|(_, judged)| judged.verdict != Verdict::NotJudged);
        if cases.iter().all(|(_, judged)| judged.verdict == Verdict::Accepted) {
            tally.accepted_problems += 1;
            tally.accepted_cases += cases.len();
        } else {
            tally.not_accepted.push(problem.to_owned());
        }
        Ok(())
    }
}

impl Tally {
    /// Reports what kept one problem from being judged, so that the others can go on.
    fn fail(&mut self, name: &str, error: Error) -> Result<()> {
        report::error(format!("{name}: {}", error.survivable()?));
        self.not_accepted.push(name.to_owned());
        Ok(())
    }
}

fn submission(args: &Args) -> Result<Option<Submission>> {
    let lang = args.value("--lang").map(|lang| lang.to_string_lossy());
    match (args.has("--inlined"), lang.as_deref()) {
        (false, None) => Ok(None),
        (false, Some(_)) => Err(Error::Usage("`--lang` needs `--inlined`".to_owned())),
        (true, None | Some("rust")) => Ok(Some(Submission::Rust)),
        (true, Some("c")) => Ok(Some(Submission::C)),
        (true, Some(lang)) => {
            Err(Error::Usage(format!("`--lang` expects rust or c, found `{lang}`")))
        }
    }
}
