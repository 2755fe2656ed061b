//! More inputs after the cases: finds one on which a program fails, and makes it small.

mod shrink;
mod trial;

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use judge_data::{Case, MAX_SIZE};
use tool::Rng;

use crate::error::Result;
use crate::problem::{Problem, Recipe};
use crate::run::Runner;
use crate::verdict::{Judgement, Verdict};
use trial::Trials;

/// Sizes rise from 0 to the largest within so many inputs, again and again.
const CYCLE: usize = 200;

/// How much a search may do. `test` and `stress` differ in this.
#[derive(Clone, Copy)]
pub struct Budget {
    pub seed: u64,
    pub time: Duration,
    pub inputs: usize,
    /// From 0 to [`MAX_SIZE`].
    pub largest_size: usize,
    pub time_to_shrink: Duration,
    /// Whether a time-out is a failure.
    pub minds_time: bool,
}

impl Budget {
    /// After the cases have passed: small inputs, the same every time.
    pub fn after_cases(time: Duration, inputs: usize) -> Self {
        let time_to_shrink = time.max(Duration::from_secs(1)) * 2;
        Self { seed: 0, time, inputs, largest_size: 40, time_to_shrink, minds_time: true }
    }

    /// Inputs of every size, until the time is up.
    pub fn thorough(time: Duration, seed: u64) -> Self {
        let time_to_shrink = time.max(Duration::from_secs(20));
        Self {
            seed,
            time,
            inputs: usize::MAX,
            largest_size: MAX_SIZE,
            time_to_shrink,
            minds_time: true,
        }
    }
}

/// What a search is busy with.
#[derive(Clone, Copy)]
pub enum Stage {
    /// So many inputs have been tried.
    Searching(usize),
    /// The failing input has so many bytes by now.
    Shrinking(usize),
}

/// What a search has tried.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    /// How many of the problem's fixed cases.
    pub cases: usize,
    /// How many drawn inputs.
    pub drawn: usize,
}

/// Where a failure was first seen.
pub enum Place {
    Case(String),
    /// The drawn input of this number, from 1.
    Drawn(usize),
}

/// An input on which a program fails.
pub struct Counterexample {
    pub place: Place,
    /// The size of the input that failed there.
    pub first_bytes: usize,
    pub judged: Judgement,
    /// Whether shrinking was cut short.
    pub out_of_time: bool,
    /// Whether the program passed when it was given the same input once more.
    pub passed_again: bool,
}

/// One search. Its inputs, and their order, depend on the seed alone.
pub struct Search<'a> {
    trials: Trials<'a>,
    budget: Budget,
    tell: &'a (dyn Fn(Stage) + Sync),
    deadline: Option<Instant>,
    /// How many recipes have been used.
    recipes: usize,
    /// The hash of each drawn input, and a recipe that gave it.
    seen: Mutex<HashMap<u64, usize>>,
    pub effort: Effort,
}

impl<'a> Search<'a> {
    pub fn new(
        program: &'a Runner,
        problem: &'a dyn Problem,
        budget: Budget,
        tell: &'a (dyn Fn(Stage) + Sync),
    ) -> Self {
        let (trials, effort) = (Trials::new(program, problem), Effort::default());
        Self { trials, budget, tell, deadline: None, recipes: 0, seen: Mutex::default(), effort }
    }

    /// The first failure, made as small as it will go. Ctrl-C ends the search with what it has.
    pub fn run(&mut self, cases: &[Case]) -> Result<Option<Counterexample>> {
        // The fixed cases come early, since they hold the shapes that chance seldom makes.
        let mut found = self.draw(if cases.is_empty() { 0 } else { CYCLE })?;
        if found.is_none() {
            let start = Instant::now();
            found = self.fixed(cases)?;
            // The time is for drawn inputs.
            self.deadline = self.deadline.map(|deadline| deadline + start.elapsed());
        }
        if found.is_none() {
            found = self.draw(self.budget.inputs)?;
        }
        found.map(|(place, judged)| self.shrink(place, judged)).transpose()
    }

    fn fixed(&mut self, cases: &[Case]) -> Result<Option<(Place, Judgement)>> {
        let (problem, far) = (self.trials.problem, Instant::now() + Duration::from_secs(1 << 30));
        let (count, found) = self.trials.first_failure(
            cases.iter(),
            |case| Ok(problem.load(case)?.filter(|data| data.expected.is_some())),
            trial::Goal { counts: &Verdict::is_failure, deadline: far, most_at_once: 1 },
            &|tried| (self.tell)(Stage::Searching(self.effort.drawn + tried)),
        )?;
        self.effort.cases = count;
        Ok(found.map(|(case, judged)| (Place::Case(case.name().to_owned()), judged)))
    }

    /// Goes on until `inputs` recipes have been used.
    fn draw(&mut self, inputs: usize) -> Result<Option<(Place, Judgement)>> {
        let (problem, Budget { seed, largest_size, minds_time, .. }) =
            (self.trials.problem, self.budget);
        if inputs == 0 || !problem.can_draw()? {
            return Ok(None);
        }
        // The clock starts only now, since getting ready may have meant building a generator.
        let deadline = *self.deadline.get_or_insert(Instant::now() + self.budget.time);
        let counts = |it: &Verdict| it.is_failure() && (minds_time || !it.is_time_out());
        let (count, found) = self.trials.first_failure(
            self.recipes..inputs,
            |&index| {
                let drawn = problem.draw(recipe(seed, index, largest_size))?;
                Ok(drawn.filter(|data| self.is_first_with(&data.input, index)))
            },
            trial::Goal { counts: &counts, deadline, most_at_once: trial::MOST_AT_ONCE },
            &|tried| (self.tell)(Stage::Searching(self.effort.drawn + tried)),
        )?;
        self.effort.drawn += count;
        self.recipes = found.as_ref().map_or(inputs, |(index, _)| index + 1);
        Ok(found.map(|(index, judged)| (Place::Drawn(index + 1), judged)))
    }

    /// Whether no earlier recipe is known to have given `input`. Small problems have few inputs.
    fn is_first_with(&self, input: &[u8], index: usize) -> bool {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        let hash = seen.hasher().hash_one(input);
        *seen.entry(hash).or_insert(index) >= index
    }
}

/// Most of a cycle goes to small inputs: they are quick, and they are what we want to find.
pub fn recipe(seed: u64, index: usize, largest_size: usize) -> Recipe {
    let size = largest_size * (index % CYCLE + 1).pow(2) / CYCLE.pow(2);
    // Every language can read a seed of 31 bits.
    Recipe { seed: Rng::new(Rng::new(seed).bits() ^ index as u64).bits() >> 33, size }
}
