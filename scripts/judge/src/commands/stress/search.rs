//! Finds an input on which a program fails, and makes it small.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use judge_data::{Case, DynModel, MAX_SIZE};
use tool::Rng;
use tool::{cores, parallel_map, Progress};

use super::trial::{Recipe, Trial};
use crate::error::{Error, Result};
use crate::platform;
use crate::report::stress::{Counterexample, Effort};
use crate::verdict::Judgement;

/// The inputs of the first round. Each round goes from small to large, with twice as many.
const FIRST_ROUND: usize = 200;
const LARGEST_ROUND: usize = 100_000;
/// Shrinking may take this long, or as long as the search if that is longer.
const MIN_SHRINK_TIME: Duration = Duration::from_secs(20);
/// The most runs that shrinking takes.
const MAX_CUTS: usize = 20_000;
/// How many more inputs a user's generator is asked for, in the hope of a shorter failure.
const RETRIES: usize = 200;

/// One search. Its inputs, and their order, depend on the seed alone.
pub struct Search<'a> {
    trial: &'a Trial,
    rng: Rng,
    duration: Duration,
    deadline: Instant,
    effort: Effort,
    /// The size that was asked for last.
    size: usize,
}

impl<'a> Search<'a> {
    pub fn new(trial: &'a Trial, seed: u64, duration: Duration) -> Self {
        let effort = Effort { seed, cases: 0, generated: 0 };
        let deadline = Instant::now() + duration;
        Self { trial, rng: Rng::new(seed), duration, deadline, effort, size: MAX_SIZE }
    }

    /// What has been tried.
    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// The first failure, made as small as it will go. Ctrl-C ends the search with what it has.
    pub fn run(&mut self, cases: &[Case]) -> Result<Option<Counterexample>> {
        let mut found = self.round(FIRST_ROUND)?;
        // The fixed cases come early, since they hold the shapes that chance seldom makes.
        if found.is_none() {
            found = self.fixed(cases)?;
        }
        let mut inputs = FIRST_ROUND;
        while found.is_none() && self.effort.generated > 0 && in_time(self.deadline) {
            inputs = (inputs * 2).min(LARGEST_ROUND);
            found = self.round(inputs)?;
        }
        found.map(|found| self.shrink(found)).transpose()
    }

    fn fixed(&mut self, cases: &[Case]) -> Result<Option<Counterexample>> {
        let progress = Progress::new("judging", cases.len());
        let (tried, found) = first_failure(cases.iter(), |case| {
            progress.step(case.name());
            self.trial.failure_on(case.load()?)
        })?;
        self.effort.cases = tried;
        let origin = || format!("case {}", cases[tried - 1].name());
        Ok(found.map(|judged| Counterexample::new(origin(), judged)))
    }

    fn round(&mut self, inputs: usize) -> Result<Option<Counterexample>> {
        if self.trial.grid.is_none() && self.trial.generator.is_none() {
            return Ok(None);
        }
        let progress = Progress::new("searching", inputs);
        // Most of a round goes to small inputs: they are quick, and they are what we want to find.
        let size =
            |index: usize| (MAX_SIZE as f64 * (index as f64 / inputs as f64).powi(2)) as usize;
        let recipes: Vec<Recipe> = (1..=inputs).map(|index| self.recipe(size(index))).collect();
        let (tried, found) = first_failure(until(self.deadline, recipes.iter()), |recipe| {
            progress.step(&format!("size {}", recipe.size));
            self.trial.failure(self.trial.generate(**recipe)?)
        })?;
        self.effort.generated += tried;
        Ok(found.map(|judged| {
            self.size = recipes[tried - 1].size;
            Counterexample::new(format!("generated input {}", self.effort.generated), judged)
        }))
    }

    fn recipe(&mut self, size: usize) -> Recipe {
        // Every language can read a seed of 31 bits.
        Recipe { seed: self.rng.bits() >> 33, size }
    }

    /// The smallest failure that can be reached from `found` in the time, tried once more.
    fn shrink(&mut self, mut found: Counterexample) -> Result<Counterexample> {
        let deadline = Instant::now() + self.duration.max(MIN_SHRINK_TIME);
        found.judged = match self.trial.grid {
            Some(grid) => self.cut_down(grid, found.judged, deadline)?,
            None if self.trial.generator.is_some() => self.retry(found.judged, deadline)?,
            None => found.judged,
        };
        found.out_of_time = Instant::now() >= deadline;
        found.passed_again = match self.trial.failure_on(found.judged.data.clone()) {
            Err(Error::Interrupted) => false,
            result => result?.is_none(),
        };
        Ok(found)
    }

    /// Takes a simpler input that still fails, again and again.
    fn cut_down(
        &self,
        grid: &DynModel,
        mut best: Judgement,
        deadline: Instant,
    ) -> Result<Judgement> {
        let (hasher, mut passed) = (RandomState::new(), HashSet::new());
        let progress = Progress::new("shrinking", MAX_CUTS);
        // A run may cost a start of Python or Java. Cuts that failed to help seldom help after the
        // next one, so each pass resumes where the last succeeded, and the final one tries all.
        let (mut skip, mut cuts) = (0, 0);
        while cuts < MAX_CUTS && in_time(deadline) {
            let input = String::from_utf8_lossy(&best.data.input).into_owned();
            let mut offered = Vec::new();
            let candidates = until(deadline, grid.smaller(&input).enumerate())
                .skip(skip)
                .filter(|(_, text)| !passed.contains(&hasher.hash_one(text)))
                .take(MAX_CUTS - cuts)
                .inspect(|(index, text)| offered.push((*index, hasher.hash_one(text))));
            let (tried, found) = first_failure(candidates, |(_, text)| {
                progress.step(&format!("{} bytes", input.len()));
                self.trial.failure(text.clone().into_bytes())
            })?;
            cuts += tried;
            passed.extend(
                offered[..tried - usize::from(found.is_some())].iter().map(|&(_, hash)| hash),
            );
            match found {
                Some(judged) => (best, skip) = (judged, offered[tried - 1].0),
                None if skip > 0 => skip = 0,
                None => break,
            }
        }
        Ok(best)
    }

    /// Nothing can tell which edits of a user's input are valid, so this asks for new ones.
    fn retry(&mut self, mut best: Judgement, deadline: Instant) -> Result<Judgement> {
        let progress = Progress::new("looking for a shorter one", RETRIES);
        let largest = self.size;
        let recipes: Vec<Recipe> =
            (0..RETRIES).map(|index| self.recipe(index * (largest + 1) / RETRIES)).collect();
        let mut rest = &recipes[..];
        loop {
            let (tried, found) = first_failure(until(deadline, rest.iter()), |recipe| {
                progress.step("");
                match self.trial.generate(**recipe)? {
                    input if input.len() < best.data.input.len() => self.trial.failure(input),
                    _ => Ok(None),
                }
            })?;
            let Some(judged) = found else { return Ok(best) };
            (best, rest) = (judged, &rest[tried..]);
        }
    }
}

/// Whether the search may go on. Ctrl-C is a deadline that has come early.
fn in_time(deadline: Instant) -> bool {
    Instant::now() < deadline && !platform::interrupted()
}

/// `items`, until the time is up.
fn until<T>(deadline: Instant, items: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    items.take_while(move |_| in_time(deadline))
}

/// Tests `items`, one on each core, up to the first failure in their order, or to Ctrl-C. It also
/// tells how many that took.
fn first_failure<T: Sync>(
    mut items: impl Iterator<Item = T>,
    test: impl Fn(&T) -> Result<Option<Judgement>> + Sync,
) -> Result<(usize, Option<Judgement>)> {
    let (mut tried, batch_size) = (0, cores());
    loop {
        let batch: Vec<T> = items.by_ref().take(batch_size).collect();
        let results = parallel_map(&batch, &test);
        // What one core has found wrong with the machine may be why a run on another failed.
        if let Some(Err(trouble)) = results.iter().find(|it| matches!(it, Err(Error::Machine(_)))) {
            return Err(trouble.clone());
        }
        for result in results {
            if matches!(result, Err(Error::Interrupted)) {
                return Ok((tried, None));
            }
            tried += 1;
            if let Some(judged) = result? {
                return Ok((tried, Some(judged)));
            }
        }
        if batch.is_empty() {
            return Ok((tried, None));
        }
    }
}
