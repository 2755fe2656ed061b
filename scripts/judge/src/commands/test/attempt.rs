//! One program on one problem: the cases, then random inputs, and then what is to be said.

use std::time::Duration;

use judge_data::Case;

use super::super::{found, workshop};
use super::{Job, Plan};
use crate::error::Result;
use crate::explain::diagnose;
use crate::platform;
use crate::problem::Source;
use crate::program::{has_pypy, Built, Program};
use crate::report::search::{history, meter, saved};
use crate::report::verdicts::{self, Style, Verdicts};
use crate::report::{self, advice, counted, Overall};
use crate::run::Runner;
use crate::search::{Budget, Counterexample, Place, Search};
use crate::verdict::{judge, judge_all, Judgement, Until, Verdict};

/// After this many time-outs the other cases are left out: an endless loop would take minutes.
const MAX_TIMEOUTS: usize = 3;
const RANDOM_INPUTS: usize = 1000;
/// The time for them: for a compiled program, and for one that starts an interpreter or a machine.
const RANDOM_TIME: [Duration; 2] = [Duration::from_secs(1), Duration::from_millis(2500)];
/// In an archive, each file gets this share of that.
const ARCHIVE_SHARE: u32 = 4;

impl Plan<'_> {
    /// Judges the program of `job`, and once more on PyPy if CPython was only too slow.
    pub(super) fn judge(&self, job: &Job, built: Built) -> Result<Overall> {
        let may_use_pypy = found::may_use_pypy(job.problem.entry(), job.file);
        let on_pypy = job.file.and_then(|it| it.on_pypy()).filter(|_| may_use_pypy && has_pypy());
        let timeouts = if on_pypy.is_some() { 1 } else { MAX_TIMEOUTS };
        let (first, is_only_slow) = self.attempt(job, built, timeouts, false)?;
        if !is_only_slow || !may_use_pypy || platform::interrupted() {
            return Ok(first);
        }
        let built = on_pypy.map(|file| Program::from_file(file, self.terms(job)));
        // A PyPy that does not start, or lacks some newer syntax, is no news about the program.
        let Some(Ok(built @ Ok(_))) = built else {
            advice::pypy_may_pass(false);
            return Ok(first);
        };
        let is_told = self.style != Style::Silent;
        is_told.then(advice::trying_pypy);
        let (second, _) = self.attempt(job, built, MAX_TIMEOUTS, true)?;
        (is_told && second.is_accepted()).then(advice::submit_as_pypy);
        Ok(if second.code == first.code { first } else { second })
    }

    /// It also tells whether there were failures, and all of them were time-outs.
    fn attempt(
        &self,
        job: &Job,
        built: Built,
        timeouts: usize,
        is_second_try: bool,
    ) -> Result<(Overall, bool)> {
        let (name, problem) = (&job.target.name, &*job.problem);
        let file = job.file.map(|file| file.path).filter(|_| !self.args.has("--with"));
        let program = match built {
            Ok(program) => Runner::new(program),
            Err(error) => {
                verdicts::compile_error(name, file, &error, self.style)?;
                found::advise_on_compile_error(&error);
                return Ok((Overall::COMPILE_ERROR, false));
            }
        };
        let verdicts = Verdicts {
            problem,
            file,
            limits: program.limits,
            toolchain: program.origin.toolchain.as_deref(),
            cases: &[],
            own_cases: matches!(self.source, Source::Own),
            diagnosis: None,
            random_inputs: 0,
            found: None,
            is_second_try,
        };
        let until = Until {
            timeouts: if self.args.has("--keep-going") { usize::MAX } else { timeouts },
            first_failure: self.args.has("--fail-fast") || self.style == Style::Silent,
        };
        let at_once =
            |case: &Case, judged: &Judgement| verdicts.first_failure(case, judged, self.style);
        let (mut rows, not_run) = judge_all(&program, problem, &job.cases, until, at_once)?;
        let has_failed = rows.iter().any(|(_, judged)| judged.verdict.is_failure());

        let (random_inputs, counterexample) = self.search(job, &program, &rows)?;
        let story = counterexample.map(|it| self.add_row(job, it, &mut rows)).transpose()?;
        // A run that stops at its first failure has too little evidence.
        let diagnosis =
            (has_failed && !until.first_failure).then(|| diagnose(problem, &rows)).flatten();
        let verdicts = Verdicts {
            cases: &rows,
            diagnosis: diagnosis.as_ref(),
            random_inputs,
            found: story.as_deref(),
            ..verdicts
        };
        if !rows.is_empty() || random_inputs > 0 {
            verdicts.print(self.style)?;
        }
        workshop::tell_troubles(problem);
        found::advise(&program, rows.iter().map(|(_, judged)| judged));
        advice::remarks(&program.origin.remarks);
        if not_run > 0 && !(until.first_failure && has_failed) {
            let cause =
                if platform::interrupted() { "Ctrl-C" } else { "the time-outs; see --keep-going" };
            report::note(format!("{name}: {} not run after {cause}", counted(not_run, "case")));
        }
        let mut failures =
            rows.iter().map(|(_, it)| &it.verdict).filter(|it| it.is_failure()).peekable();
        let is_only_slow = failures.peek().is_some() && failures.all(Verdict::is_time_out);
        Ok((verdicts.overall(), is_only_slow))
    }

    /// What may be spent after the cases, if anything.
    fn budget(&self, job: &Job) -> Option<Budget> {
        if let Some(time) = self.seconds {
            return (!time.is_zero()).then(|| Budget::after_cases(time, usize::MAX));
        }
        let has_chosen_cases = self.args.has("--case") || self.args.has("--cases");
        let time =
            RANDOM_TIME[usize::from(job.file.filter(|_| !has_chosen_cases)?.language.is_slow())];
        Some(Budget::after_cases(
            if self.rows { time / ARCHIVE_SHARE } else { time },
            RANDOM_INPUTS,
        ))
    }

    /// How many random inputs pass after the cases in `rows`, or else a small input that does not.
    fn search(
        &self,
        job: &Job,
        program: &Runner,
        rows: &[(Case, Judgement)],
    ) -> Result<(usize, Option<Counterexample>)> {
        let Some(mut budget) = self.budget(job).filter(|_| !platform::interrupted()) else {
            return Ok((0, None));
        };
        // Chance can make an input heavier than any of the site's. Only for a program that is quick
        // on the worst cases does a time-out show a fault.
        budget.minds_time =
            rows.iter().all(|(_, it)| it.outcome.usage.cpu < program.limits.time / 4);
        if self.style == Style::Silent {
            // A row has no room for the input.
            budget.time_to_shrink = Duration::ZERO;
        }
        let (problem, tell) = (&*job.problem, meter());
        let mut search = Search::new(program, problem, budget, &tell);
        let failures = rows.iter().filter(|(_, judged)| judged.verdict.is_failure());
        let Some((case, worst)) = failures.min_by_key(|(_, judged)| judged.input_bytes) else {
            let found = search.run(&[])?;
            return Ok((if found.is_none() { search.effort.drawn } else { 0 }, found));
        };
        // Our own cases include tiny ones, and a pack's seldom do.
        if problem.entry().pack.is_none()
            || self.style == Style::Silent
            || matches!(worst.verdict, Verdict::Exceeded(_))
        {
            return Ok((0, None));
        }
        let again = judge(program, problem, worst.data.clone())?;
        let place = Place::Case(case.name().to_owned());
        let found = again.verdict.is_failure().then(|| search.shrink(place, again)).transpose()?;
        Ok((0, found.filter(|it| it.judged.data.input != worst.data.input)))
    }

    /// Makes `found` one more row, and returns what a person is told about it.
    fn add_row(
        &self,
        job: &Job,
        found: Counterexample,
        rows: &mut Vec<(Case, Judgement)>,
    ) -> Result<String> {
        let is_shown = !matches!(self.style, Style::Json | Style::Silent);
        let data = found.judged.data.clone();
        let path = is_shown.then(|| found::keep(&job.target.name, &data.input)).transpose()?;
        let mut story = history(&found);
        story.extend(path.as_deref().map(|path| saved(&*job.problem, path)));
        let name = if let Place::Drawn(_) = found.place { "random" } else { "shrunk" };
        rows.push((Case::new(name.to_owned(), path, move || Ok(data.clone())), found.judged));
        Ok(story)
    }
}
