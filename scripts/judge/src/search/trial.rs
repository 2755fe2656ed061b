//! Tries a program on input after input, on every core, up to the first failure.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use judge_data::CaseData;
use tool::{cores, parallel_map};

use crate::error::{Error, Result};
use crate::platform;
use crate::problem::Problem;
use crate::run::Runner;
use crate::verdict::{judge, of_output, Judgement, Verdict};

/// The most inputs that go through one start of a program.
pub const MOST_AT_ONCE: usize = 256;
/// A larger input gets a process of its own, in which time and memory are measured.
const SMALL_BYTES: usize = 32 << 10;
/// After so many failures that did not repeat in a fresh process, every input gets one.
const MAX_FALSE_ALARMS: usize = 4;

/// What is looked for, and for how long.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    pub counts: &'a (dyn Fn(&Verdict) -> bool + Sync),
    pub deadline: Instant,
    /// How many inputs a core may take at once.
    pub most_at_once: usize,
}

pub struct Trials<'a> {
    pub program: &'a Runner,
    pub problem: &'a dyn Problem,
    false_alarms: AtomicUsize,
}

/// A failure, with the place of its item in a round.
type Failure = (usize, Judgement);

/// What the cores share while they work on one round of items.
struct Round<'a, T> {
    items: &'a [T],
    make: &'a (dyn Fn(&T) -> Result<Option<CaseData>> + Sync),
    goal: Goal<'a>,
    /// The least place at which a failure is known.
    failed: AtomicUsize,
    tried: &'a (dyn Fn() + Sync),
}

impl<'a> Trials<'a> {
    pub fn new(program: &'a Runner, problem: &'a dyn Problem) -> Self {
        Self { program, problem, false_alarms: AtomicUsize::new(0) }
    }

    /// How many inputs passed or failed, and the first of `items` on whose input the program fails.
    /// `make` gives an item's input, if it has one, and `tell` hears the count as it grows.
    pub fn first_failure<T: Sync>(
        &self,
        mut items: impl Iterator<Item = T>,
        make: impl Fn(&T) -> Result<Option<CaseData>> + Sync,
        goal: Goal,
        tell: &(dyn Fn(usize) + Sync),
    ) -> Result<(usize, Option<(T, Judgement)>)> {
        let (count, mut share) = (AtomicUsize::new(0), 1);
        let tried = || tell(count.fetch_add(1, Relaxed) + 1);
        while in_time(goal.deadline) {
            let mut taken = Vec::from_iter(items.by_ref().take(share * cores()));
            if taken.is_empty() {
                break;
            }
            let round = Round {
                items: &taken,
                make: &make,
                goal,
                failed: usize::MAX.into(),
                tried: &tried,
            };
            // Each core takes every so manyth item, so that all get inputs of the same sizes.
            let results =
                parallel_map(&Vec::from_iter(0..cores()), |&core| self.share(&round, core));
            // What one core has found wrong with the machine may be why a run on another failed.
            if let Some(Err(trouble)) =
                results.iter().find(|it| matches!(it, Err(Error::Machine(_))))
            {
                return Err(trouble.clone());
            }
            let results = results.into_iter().filter(|it| !matches!(it, Err(Error::Interrupted)));
            let failures = results.collect::<Result<Vec<_>>>()?.into_iter().flatten();
            if let Some((place, judged)) = failures.min_by_key(|&(place, _)| place) {
                return Ok((count.into_inner(), Some((taken.swap_remove(place), judged))));
            }
            // Most failures come early, and a large share would only delay them.
            share = (share * 4).min(goal.most_at_once);
        }
        Ok((count.into_inner(), None))
    }

    /// The first failure among the items of one core.
    fn share<T>(&self, round: &Round<T>, core: usize) -> Result<Option<Failure>> {
        let places = Vec::from_iter((core..round.items.len()).step_by(cores()));
        let has_filter = self.program.many.is_some() && places.len() > 1;
        // Making inputs must leave time to run them.
        let halfway =
            Instant::now() + round.goal.deadline.saturating_duration_since(Instant::now()) / 2;
        let mut small = Vec::new();
        for &place in places.iter().take_while(|&&place| round.still_wants(place)) {
            let Some(data) = (round.make)(&round.items[place])? else { continue };
            let waits = has_filter && data.input.len() <= SMALL_BYTES && self.trusts_filter();
            small.push((place, data));
            if !waits || Instant::now() > halfway {
                let last = small.pop_if(|_| !waits);
                if let Some(failure) = self.filtered(round, std::mem::take(&mut small))? {
                    return Ok(Some(failure));
                }
                if let Some(failure) = last.map(|it| self.fresh(round, it)).transpose()?.flatten() {
                    return Ok(Some(failure));
                }
            }
        }
        self.filtered(round, small)
    }

    /// Sends `inputs` through one start. What does not pass there is run again by itself.
    fn filtered<T>(
        &self,
        round: &Round<T>,
        inputs: Vec<(usize, CaseData)>,
    ) -> Result<Option<Failure>> {
        let Some(many) = self.program.many.as_ref().filter(|_| !inputs.is_empty()) else {
            return Ok(None);
        };
        let time = round.goal.deadline.saturating_duration_since(Instant::now());
        let outputs = many.run(inputs.iter().map(|(_, data)| &data.input[..]), time)?;
        for (index, (place, data)) in inputs.into_iter().enumerate() {
            match outputs.get(index).map(|it| of_output(self.problem, &data, it)).transpose()? {
                Some(Verdict::Accepted) => (round.tried)(),
                Some(verdict) if !(round.goal.counts)(&verdict) => {}
                // The launcher may have spent the rest of the time on this one, which never ends.
                None if index > outputs.len() && !round.still_wants(place) => break,
                _ => match self.fresh(round, (place, data))? {
                    None if index <= outputs.len() && in_time(round.goal.deadline) => {
                        self.false_alarms.fetch_add(1, Relaxed);
                    }
                    None => {}
                    failure => return Ok(failure),
                },
            }
        }
        Ok(None)
    }

    fn fresh<T>(
        &self,
        round: &Round<T>,
        (place, data): (usize, CaseData),
    ) -> Result<Option<Failure>> {
        let judged = judge(self.program, self.problem, data)?;
        let counts = (round.goal.counts)(&judged.verdict);
        if counts || judged.verdict == Verdict::Accepted {
            (round.tried)();
        }
        if !counts {
            return Ok(None);
        }
        round.failed.fetch_min(place, Relaxed);
        Ok(Some((place, judged)))
    }

    fn trusts_filter(&self) -> bool {
        self.false_alarms.load(Relaxed) < MAX_FALSE_ALARMS
    }
}

impl<T> Round<'_, T> {
    fn still_wants(&self, place: usize) -> bool {
        place < self.failed.load(Relaxed) && in_time(self.goal.deadline)
    }
}

/// Whether a search may go on. Ctrl-C is a deadline that has come early.
pub fn in_time(deadline: Instant) -> bool {
    Instant::now() < deadline && !platform::interrupted()
}
