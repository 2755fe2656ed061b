//! One program on many cases.

use std::sync::{Mutex, MutexGuard, PoisonError};

use judge_data::{Case, CaseData};
use tool::{parallel_map, Progress};

use super::{judge, Judgement, Verdict};
use crate::error::{check_interrupt, Error, Result};
use crate::locale::translated;
use crate::problem::Problem;
use crate::run::Runner;

/// A failing input that is larger is kept only while it is the smallest, which the report shows.
const ALWAYS_KEPT: usize = 4 << 20;

/// When the remaining cases are left out.
#[derive(Clone, Copy)]
pub struct Until {
    /// After this many time-outs.
    pub timeouts: usize,
    pub first_failure: bool,
}

#[derive(Default)]
struct Series {
    results: Vec<Option<Judgement>>,
    /// The cases that the problem has left out.
    left_out: Vec<usize>,
    /// All cases before this one are done, and have been looked at in their order.
    reviewed: usize,
    timeouts: usize,
    first_failure: Option<usize>,
    smallest_failure: Option<usize>,
    error: Option<Error>,
}

/// Runs `program` on `cases`, on every core. Those after Ctrl-C are not run either.
///
/// It also tells how many were not run, not counting those that the problem has left out.
/// `on_first_failure` is called as soon as a case has failed and all before it have not.
pub fn judge_all(
    program: &Runner,
    problem: &dyn Problem,
    cases: &[Case],
    until: Until,
    on_first_failure: impl Fn(&Case, &Judgement) -> Result<()> + Sync,
) -> Result<(Vec<(Case, Judgement)>, usize)> {
    let progress = Progress::new(translated("judging", "채점 중"), cases.len());
    let results = cases.iter().map(|_| None).collect();
    let series = Mutex::new(Series { results, ..Series::default() });
    let lock = || -> MutexGuard<Series> { series.lock().unwrap_or_else(PoisonError::into_inner) };
    let take_turn = |index: usize| {
        check_interrupt()?;
        let judgement =
            problem.load(&cases[index])?.map(|data| judge(program, problem, data)).transpose()?;
        let mut series = lock();
        progress.step(cases[index].name());
        match judgement {
            Some(judgement) => series.add(index, judgement),
            None => series.left_out.push(index),
        }
        series.review(|index, judgement| {
            progress.clear();
            on_first_failure(&cases[index], judgement)
        })
    };
    parallel_map(&Vec::from_iter(0..cases.len()), |&index| {
        if lock().goes_on(until) {
            match take_turn(index) {
                Ok(()) | Err(Error::Interrupted) => {}
                Err(error) => _ = lock().error.get_or_insert(error),
            }
        }
    });

    let Series { mut results, left_out, first_failure, error, .. } = std::mem::take(&mut *lock());
    if let Some(last) = first_failure.filter(|_| until.first_failure) {
        results.truncate(last + 1);
    }
    let done = cases.iter().zip(results).filter_map(|(case, result)| Some((case.clone(), result?)));
    let done = Vec::from_iter(done);
    let not_run = cases.len() - done.len() - left_out.len();
    error.map_or(Ok((done, not_run)), Err)
}

impl Series {
    fn goes_on(&self, until: Until) -> bool {
        let has_failed = until.first_failure && self.first_failure.is_some();
        self.error.is_none() && self.timeouts < until.timeouts && !has_failed
    }

    fn add(&mut self, index: usize, mut judgement: Judgement) {
        match judgement.verdict {
            Verdict::Accepted => {
                // No evidence is needed, and it may be megabytes.
                judgement.data = CaseData { input: Vec::new(), expected: None };
                judgement.outcome.output = Vec::new();
            }
            _ if judgement.verdict.is_time_out() => self.timeouts += 1,
            _ => {}
        }
        self.results[index] = Some(judgement);
    }

    /// Goes through the results that have no gap before them.
    fn review(&mut self, on_first_failure: impl Fn(usize, &Judgement) -> Result<()>) -> Result<()> {
        while self.results.get(self.reviewed).is_some_and(Option::is_some)
            || self.left_out.contains(&self.reviewed)
        {
            let index = self.reviewed;
            self.reviewed += 1;
            let Some(judgement) = &self.results[index] else { continue };
            if judgement.verdict.is_failure() && self.first_failure.is_none() {
                self.first_failure = Some(index);
                on_first_failure(index, judgement)?;
            }
            if judgement.verdict != Verdict::Accepted {
                self.keep_smallest(index);
            }
        }
        Ok(())
    }

    fn keep_smallest(&mut self, index: usize) {
        let Some(best) = self.smallest_failure.replace(index) else { return };
        let mut pair = [best, index];
        pair.sort_by_key(|&at| self.results[at].as_ref().map(Judgement::worth_showing));
        self.smallest_failure = Some(pair[0]);
        if let Some(other) =
            self.results[pair[1]].as_mut().filter(|it| it.input_bytes > ALWAYS_KEPT)
        {
            other.data.input = Vec::new();
        }
    }
}
