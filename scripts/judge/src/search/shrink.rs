//! Makes a failing input small, and keeps it valid.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use super::trial::{in_time, Goal, MOST_AT_ONCE};
use super::{recipe, Counterexample, Place, Search, Stage, CYCLE};
use crate::error::{Error, Result};
use crate::problem::answered;
use crate::verdict::{judge, Judgement, Verdict};

/// How many bytes of candidates a core holds at once.
const BYTES_AT_ONCE: usize = 1 << 18;

impl Search<'_> {
    /// The smallest failure that can be reached from `judged` in the time, tried once more.
    pub fn shrink(&self, place: Place, judged: Judgement) -> Result<Counterexample> {
        let first_bytes = judged.data.input.len();
        let code = judged.verdict.code();
        // Another verdict would be another fault, or a sign that the input has lost its sense.
        let counts = |verdict: &Verdict| verdict.code() == code;
        let judged = match self.trials.problem.smaller(&judged.data.input)? {
            Some(_) => self.cut_down(judged, self.goal(&counts))?,
            None if self.trials.problem.can_draw()? => self.redraw(judged, self.goal(&counts))?,
            None => (judged, false),
        };
        let (judged, out_of_time) = judged;
        let passed_again = !judged.verdict.is_time_out()
            && match judge(self.trials.program, self.trials.problem, judged.data.clone()) {
                Err(Error::Interrupted) => false,
                again => !again?.verdict.is_failure(),
            };
        Ok(Counterexample { place, first_bytes, judged, out_of_time, passed_again })
    }

    fn goal<'a>(&self, counts: &'a (dyn Fn(&Verdict) -> bool + Sync)) -> Goal<'a> {
        Goal {
            counts,
            deadline: Instant::now() + self.budget.time_to_shrink,
            most_at_once: MOST_AT_ONCE,
        }
    }

    /// Takes a simpler input that still fails, again and again. It tells whether time ran out.
    fn cut_down(&self, mut best: Judgement, goal: Goal) -> Result<(Judgement, bool)> {
        let (problem, hasher, mut passed) =
            (self.trials.problem, RandomState::new(), HashSet::new());
        // Cuts that failed to help seldom help after the next one, so each pass resumes where the
        // last succeeded, and the final one tries all.
        let mut skip = 0;
        while in_time(goal.deadline) {
            let (bytes, mut offered) = (best.data.input.len(), Vec::new());
            let candidates = (problem.smaller(&best.data.input)?.into_iter().flatten().enumerate())
                .take_while(|_| in_time(goal.deadline))
                .skip(skip)
                .filter(|(index, input)| {
                    let hash = hasher.hash_one(input);
                    let is_new = passed.insert(hash);
                    offered.extend(is_new.then_some((*index, hash)));
                    is_new
                });
            let (_, found) = self.trials.first_failure(
                candidates,
                |(_, input)| answered(problem, input.clone()),
                Goal {
                    most_at_once: (BYTES_AT_ONCE / bytes.max(1)).clamp(1, MOST_AT_ONCE),
                    ..goal
                },
                &|_| (self.tell)(Stage::Shrinking(bytes)),
            )?;
            match found {
                Some(((index, _), judged)) => {
                    // Those after it were taken, and perhaps not tried.
                    offered
                        .iter()
                        .filter(|it| it.0 > index)
                        .for_each(|it| _ = passed.remove(&it.1));
                    (best, skip) = (judged, index);
                }
                None if skip > 0 => skip = 0,
                None => break,
            }
        }
        Ok((best, Instant::now() >= goal.deadline))
    }

    /// Nothing can tell which edits are valid, so this asks for new inputs, and takes shorter ones.
    fn redraw(&self, mut best: Judgement, goal: Goal) -> Result<(Judgement, bool)> {
        let seed = self.budget.seed;
        let largest = recipe(seed, self.recipes.saturating_sub(1), self.budget.largest_size).size;
        let mut rest = 0..CYCLE;
        loop {
            let bytes = best.data.input.len();
            let (_, found) = self.trials.first_failure(
                rest.clone(),
                |&index| {
                    let drawn = self.trials.problem.draw(recipe(!seed, index, largest))?;
                    Ok(drawn.filter(|data| data.input.len() < bytes))
                },
                goal,
                &|_| (self.tell)(Stage::Shrinking(bytes)),
            )?;
            let Some((index, judged)) = found else {
                return Ok((best, Instant::now() >= goal.deadline));
            };
            (best, rest.start) = (judged, index + 1);
        }
    }
}
