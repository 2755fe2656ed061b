//! `judge test`.

mod tally;
mod targets;

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use judge_data::Case;
use tool::{cores, parallel_map, Args, Progress};

use super::{options, Command, Status};
use crate::cases::{self, Source};
use crate::error::{check_interrupt, Error, Result};
use crate::mistake::diagnose;
use crate::platform;
use crate::problem::{Catalog, Problem};
use crate::program::{build_crates, Built, Overrides, Program, SourceFile, Submission, RUST};
use crate::report::verdicts::{self, Style, Verdicts};
use crate::report::{self, advice, archive, counted, Overall};
use crate::verdict::{judge_all, Judgement, Rule, Until};
use tally::Tally;
use targets::{Target, Targets};

pub(super) const COMMAND: Command = Command {
    name: "test",
    usage: "[PROBLEM...] [FILE... | FOLDER] [--cases DIR] [--inlined [--lang c]] [--json]",
    about: "Judge your files, whose paths may tell the problems, or else the checkout's solutions.",
    options: &[
        options::WITH,
        options::PYPY,
        options::CASES,
        ("--case NAME", "run only this case"),
        ("--fail-fast", "stop at the first case that fails"),
        ("--keep-going", "run every case, even after three time-outs"),
        ("--verbose", "print a row for every case, on a terminal too"),
        ("--json", "print one object a case: problem, case, verdict, time_ms, memory_kb, ..."),
        ("--inlined", "judge the single files that `inline` writes, each compiled alone"),
        ("--lang LANG", "which single files: rust (the default) or c"),
        options::TIME_LIMIT,
        options::MEMORY_LIMIT,
    ],
    run,
};

/// After this many time-outs the other cases are left out: an endless loop would take minutes.
const MAX_TIMEOUTS: usize = 3;

/// What the command line asks for.
struct Plan<'a> {
    args: &'a Args,
    source: Source<'a>,
    inlined: Option<Submission>,
    overrides: Overrides,
    until: Until,
    style: Style,
    /// Whether each file gets a row.
    rows: bool,
}

/// A target that has something to be judged on.
struct Job<'a> {
    target: &'a Target,
    file: Option<SourceFile<'a>>,
    problem: Problem,
    rule: Rule,
    cases: Vec<Case>,
}

fn run(words: &[OsString]) -> Result<Status> {
    let args = COMMAND.parse(words)?;
    let (inlined, overrides) = (submission(&args)?, options::overrides(&args)?);
    let catalog = Catalog::open()?;
    let targets = Targets::new(&args, &catalog)?;
    let plan = Plan::new(&args, &targets, inlined, overrides)?;
    platform::catch_interrupts();

    let mut tally = Tally::default();
    let judged = plan.judge_targets(&targets.list, &catalog, &mut tally);
    if plan.style == Style::Json {
        archive::note_passed_over(&targets.passed_over);
    } else if matches!(judged, Ok(()) | Err(Error::Interrupted)) {
        tally.print(&targets, &catalog, args.has("--verbose"))?;
    }
    judged.map(|()| tally.status())
}

impl<'a> Plan<'a> {
    fn new(
        args: &'a Args,
        targets: &Targets,
        inlined: Option<Submission>,
        overrides: Overrides,
    ) -> Result<Self> {
        // A run over all crates looks for a folder for each, even if it finds only one.
        let is_named = !args.operands().is_empty() || args.has("--with");
        let source = Source::new(args.path("--cases"), is_named && targets.share_a_problem())?;
        let style = match targets.list.len() {
            _ if args.has("--json") => Style::Json,
            _ if args.has("--verbose") => Style::Cases,
            _ if targets.is_archive => Style::Silent,
            1 if io::stdout().is_terminal() => Style::Brief,
            1 => Style::Cases,
            _ => Style::Problems,
        };
        let until = Until {
            timeouts: if args.has("--keep-going") { usize::MAX } else { MAX_TIMEOUTS },
            first_failure: args.has("--fail-fast") || style == Style::Silent,
        };
        let rows = targets.is_archive && style != Style::Json;
        Ok(Self { args, source, inlined, overrides, until, style, rows })
    }

    fn judge_targets(
        &self,
        targets: &'a [Target],
        catalog: &Catalog,
        tally: &mut Tally<'a>,
    ) -> Result<()> {
        // Cargo builds all crates at once. Single files come a few at a time: each takes megabytes.
        let by_cargo = self.inlined.is_none() && targets.iter().all(|it| it.file.is_none());
        for batch in targets.chunks(if by_cargo { usize::MAX } else { cores() * 4 }) {
            let mut jobs = Vec::new();
            for target in batch {
                match self.job(catalog, target) {
                    Ok(Some(job)) => jobs.push(job),
                    Ok(None) if target.file.is_none() => {}
                    Ok(None) => tally.add(target, Overall::NOT_JUDGED, self.rows)?,
                    Err(error) => self.fail(target, error, tally)?,
                }
            }
            let programs =
                if by_cargo { self.build_crates(catalog, &jobs)? } else { self.build_files(&jobs) };
            for (job, built) in jobs.iter().zip(programs) {
                if let Err(error) = built.and_then(|built| self.judge(job, built, tally)) {
                    self.fail(job.target, error, tally)?;
                }
            }
        }
        Ok(())
    }

    /// Reports what kept one target from being judged, so that the others can go on.
    fn fail(&self, target: &'a Target, error: Error, tally: &mut Tally<'a>) -> Result<()> {
        report::error(format!("{}: {}", target.problem, error.survivable()?));
        tally.add(target, Overall::NOT_JUDGED, self.rows)
    }

    fn job(&self, catalog: &Catalog, target: &'a Target) -> Result<Option<Job<'a>>> {
        let mut file = target.file.as_deref().map(SourceFile::new).transpose()?;
        if self.args.has("--pypy") {
            file = file.map(|file| file.on_pypy().unwrap_or(file));
        }
        if self.inlined.is_some() && file.is_some_and(|file| *file.language != RUST) {
            return Err(Error::Usage("`--inlined` needs a Rust program".to_owned()));
        }
        let problem = catalog.load(&target.problem)?;
        let mut cases = options::cases(&self.source, &problem)?;
        if cases.is_empty() {
            let name = &problem.name;
            report::note(format!("{name} has no cases yet: {}", self.source.expectation(name)));
            return Ok(None);
        }
        if let Some(name) = self.args.value("--case") {
            cases = vec![cases::named(cases, name, &problem)?];
        }
        if let Some(file) = file {
            let marked;
            (cases, marked) = options::split_official(&self.source, &problem, file, cases);
            // The problem's own marks are routine, and no news to one who wants it short.
            let is_short = matches!(self.style, Style::Brief | Style::Silent);
            if !is_short || !matches!(self.source, Source::Own) || cases.is_empty() {
                marked.into_iter().for_each(report::note);
            }
        } else if let Err(error) = options::own_main(&problem) {
            report::note(error.survivable()?);
            return Ok(None);
        }
        let job = Job { target, file, rule: problem.rule()?, problem, cases };
        Ok(Some(job).filter(|job| !job.cases.is_empty()))
    }

    fn build_crates(&self, catalog: &Catalog, jobs: &[Job]) -> Result<Vec<Result<Built>>> {
        let crates = jobs.iter().map(|job| (&*job.problem.name, job.problem.terms(self.overrides)));
        let programs = match jobs {
            [] => Vec::new(),
            _ => build_crates(catalog.checkout()?, &Vec::from_iter(crates))?,
        };
        Ok(programs.into_iter().map(Ok).collect())
    }

    fn build_files(&self, jobs: &[Job]) -> Vec<Result<Built>> {
        let progress = Progress::new("building", jobs.len());
        parallel_map(jobs, |Job { problem, file, .. }| {
            let file = file.map_or_else(|| SourceFile::new(options::own_main(problem)?), Ok)?;
            let terms = problem.terms(self.overrides);
            let built = match self.inlined {
                Some(form) => Program::inlined(file.path, form, terms),
                None => Program::from_file(file, terms),
            };
            progress.step(&problem.name);
            built
        })
    }

    fn judge(&self, job: &Job<'a>, built: Built, tally: &mut Tally<'a>) -> Result<()> {
        let (problem, path) = (job.problem.name.as_str(), job.file.map(|file| file.path));
        let file = path.filter(|_| !self.args.has("--with"));
        let program = match built {
            Ok(program) => program,
            Err(error) => {
                verdicts::compile_error(problem, file, &error, self.style)?;
                tally.add(job.target, Overall::COMPILE_ERROR, self.rows)?;
                advice::on_compile_error(&error);
                return Ok(());
            }
        };
        let verdicts = Verdicts {
            problem,
            file,
            limits: program.limits(),
            toolchain: program.origin.toolchain.as_deref(),
            rule: job.rule,
            cases: &[],
            own_cases: matches!(self.source, Source::Own),
            diagnosis: None,
        };
        let at_once =
            |case: &Case, judged: &Judgement| verdicts.first_failure(case, judged, self.style);
        let cases = &judge_all(&program, job.rule, &job.cases, self.until, at_once)?;
        // A run that stops at its first failure has too little evidence.
        let model = job.problem.grid.filter(|_| !self.until.first_failure);
        let diagnosis = model.and_then(|model| diagnose(model, job.rule, cases));
        let verdicts = Verdicts { cases, diagnosis: diagnosis.as_ref(), ..verdicts };
        if !cases.is_empty() {
            verdicts.print(self.style)?;
        }
        let overall = verdicts.overall();
        let stopped_as_asked = self.until.first_failure && overall.failing_case.is_some();
        if !platform::interrupted() {
            tally.add(job.target, overall, self.rows)?;
        }
        advice::on_verdicts(path, &program.origin, cases.iter().map(|(_, judged)| judged));
        if cases.len() < job.cases.len() && !stopped_as_asked {
            let rest = counted(job.cases.len() - cases.len(), "case");
            let cause =
                if platform::interrupted() { "Ctrl-C" } else { "the time-outs; see --keep-going" };
            report::note(format!("{problem}: {rest} not run after {cause}"));
        }
        check_interrupt()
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
