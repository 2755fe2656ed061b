//! Finds an input on which a program fails, and makes it small.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use inline::tool::{cores, parallel_map, Progress};
use judge_data::grids::{self, MAX_SIZE};
use judge_data::{decode, CaseData, Rng};

use crate::error::{Error, Result};
use crate::program::Program;
use crate::report::stress::{helper_failure, Counterexample};
use crate::run::MAX_OUTPUT;
use crate::verdict::{judge, mishap, Judgement, Rule};

/// The inputs of the first round. Each round goes from small to large, with twice as many.
const FIRST_ROUND: usize = 200;
/// Shrinking may take this long, or as long as the search if that is longer.
const MIN_SHRINK_TIME: Duration = Duration::from_secs(20);
/// The most runs that shrinking takes.
const MAX_CUTS: usize = 20_000;
/// How many more inputs a user's generator is asked for, in the hope of a shorter failure.
const RETRIES: usize = 200;

/// The arguments of a generator.
#[derive(Clone, Copy)]
struct Recipe {
    seed: u64,
    size: usize,
}

/// What judges an input. A user's generator and reference take the place of the grid problem's.
struct Trial<'a> {
    program: &'a Program,
    rule: Rule,
    grid: Option<&'static grids::Problem>,
    generator: Option<Program>,
    reference: Option<Program>,
}

/// One search. Its inputs, and their order, depend on the seed alone.
pub struct Search<'a> {
    trial: Trial<'a>,
    rng: Rng,
    duration: Duration,
    deadline: Instant,
    tried: usize,
    /// The size that was asked for last.
    size: usize,
}

impl<'a> Search<'a> {
    pub fn new(
        program: &'a Program,
        rule: Rule,
        grid: Option<&'static grids::Problem>,
        generator: Option<Program>,
        reference: Option<Program>,
        seed: u64,
        duration: Duration,
    ) -> Self {
        let trial = Trial { program, rule, grid, generator, reference };
        let deadline = Instant::now() + duration;
        Self { trial, rng: Rng::new(seed), duration, deadline, tried: 0, size: MAX_SIZE }
    }

    /// How many generated inputs were judged.
    pub fn tried(&self) -> usize {
        self.tried
    }

    pub fn first_round(&mut self) -> Result<Option<Counterexample>> {
        self.round(FIRST_ROUND)
    }

    /// Goes on until the time is up.
    pub fn further_rounds(&mut self) -> Result<Option<Counterexample>> {
        let mut inputs = FIRST_ROUND;
        while self.tried > 0 && Instant::now() < self.deadline {
            inputs *= 2;
            if let Some(found) = self.round(inputs)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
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
        let (tried, found) = first_failure(recipes.iter(), self.deadline, |recipe| {
            progress.step(&format!("size {}", recipe.size));
            self.trial.failure(self.trial.generate(**recipe)?)
        })?;
        self.tried += tried;
        Ok(found.map(|judged| {
            self.size = recipes[tried - 1].size;
            Counterexample::new(format!("generated input {}", self.tried), judged)
        }))
    }

    fn recipe(&mut self, size: usize) -> Recipe {
        // Every language can read a seed of 31 bits.
        Recipe { seed: self.rng.bits() >> 33, size }
    }

    /// The smallest failure that can be reached from `found` in the time.
    pub fn shrink(&mut self, mut found: Counterexample) -> Result<Counterexample> {
        let deadline = Instant::now() + self.duration.max(MIN_SHRINK_TIME);
        found.judged = match self.trial.grid {
            Some(grid) => self.cut_down(grid, found.judged, deadline)?,
            None if self.trial.generator.is_some() => self.retry(found.judged, deadline)?,
            None => found.judged,
        };
        found.out_of_time = Instant::now() >= deadline;
        Ok(found)
    }

    /// Takes a simpler input that still fails, again and again.
    fn cut_down(
        &self,
        grid: &grids::Problem,
        mut best: Judgement,
        deadline: Instant,
    ) -> Result<Judgement> {
        let (hasher, mut passed) = (RandomState::new(), HashSet::new());
        let progress = Progress::new("shrinking", MAX_CUTS);
        // A run may cost a start of Python or Java. Cuts that failed to help seldom help after the
        // next one, so each pass resumes where the last succeeded, and the final one tries them all.
        let (mut skip, mut cuts) = (0, 0);
        while cuts < MAX_CUTS && Instant::now() < deadline {
            let input = String::from_utf8_lossy(&best.data.input).into_owned();
            let mut offered = Vec::new();
            let candidates = (grid.smaller(&input).enumerate().skip(skip))
                .take_while(|_| Instant::now() < deadline)
                .filter(|(_, text)| !passed.contains(&hasher.hash_one(text)))
                .take(MAX_CUTS - cuts)
                .inspect(|(index, text)| offered.push((*index, hasher.hash_one(text))));
            let (tried, found) = first_failure(candidates, deadline, |(_, text)| {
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
            let (tried, found) = first_failure(rest.iter(), deadline, |recipe| {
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

/// Tests `items` a core each, and gives the first failure in their order with its position from 1,
/// or else how many were tested before they or the time ran out.
fn first_failure<T: Sync>(
    mut items: impl Iterator<Item = T>,
    deadline: Instant,
    test: impl Fn(&T) -> Result<Option<Judgement>> + Sync,
) -> Result<(usize, Option<Judgement>)> {
    let (mut tried, batch_size) = (0, cores());
    loop {
        let batch: Vec<T> = items.by_ref().take(batch_size).collect();
        for result in parallel_map(&batch, &test) {
            tried += 1;
            if let Some(judged) = result? {
                return Ok((tried, Some(judged)));
            }
        }
        if batch.is_empty() || Instant::now() >= deadline {
            return Ok((tried, None));
        }
    }
}

impl Trial<'_> {
    fn generate(&self, Recipe { seed, size }: Recipe) -> Result<Vec<u8>> {
        let Some(generator) = &self.generator else {
            return Ok(self.grid.map(|grid| grid.generate(seed, size)).unwrap_or_default().into());
        };
        let who = format!("the generator, given `{seed} {size}`,");
        let input = helper_output(generator, &who, &[seed, size as u64], Vec::new())?;
        if let Some(Err(fault)) = self.grid.map(|g| g.validate(&String::from_utf8_lossy(&input))) {
            return Err(Error::Failed(format!("{who} printed an invalid input: {fault}")));
        }
        Ok(input)
    }

    /// The program's judgement on `input`, if it is a bad one.
    fn failure(&self, input: Vec<u8>) -> Result<Option<Judgement>> {
        let expected = match (&self.reference, self.grid) {
            (Some(reference), _) => {
                Some(helper_output(reference, "the reference", &[], input.clone())?)
            }
            (None, Some(grid)) => grid.answer(&String::from_utf8_lossy(&input)).ok().map(Vec::from),
            (None, None) => None,
        };
        let judged = judge(self.program, self.rule, CaseData { input, expected })?;
        Ok(Some(judged).filter(|judged| judged.verdict.is_failure()))
    }
}

/// What a generator or a reference prints. If it fails, the search cannot go on.
fn helper_output(
    helper: &Program,
    who: &str,
    arguments: &[u64],
    input: Vec<u8>,
) -> Result<Vec<u8>> {
    let outcome = helper.run_with(arguments, &input, MAX_OUTPUT)?;
    let Some(verdict) = mishap(&outcome, helper.limits()) else {
        return Ok(decode(&outcome.output));
    };
    let judged = Judgement { verdict, data: CaseData { input, expected: None }, outcome };
    Err(Error::Failed(helper_failure(who, &judged, helper.limits())))
}
