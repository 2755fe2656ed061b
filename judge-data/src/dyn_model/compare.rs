//! Where a run with a mistake parts from the right one.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Ending, Study};
use crate::error::{promise, Result};
use crate::model::show::{Scene, Watcher};
use crate::model::Mistake;

/// One pass over a run looks at about so many cells and bytes of state.
const MAX_WORK: usize = 40_000_000;
/// A run that does not end is of interest for so many steps more than the right one has.
const LOOP_SHOWN: usize = 100;

/// A run with a mistake, set against the right one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The first step that differs in its state, picture or caption, or that only one run has.
    pub parting: Option<usize>,
    /// Whether every step up to it was compared. If not, a difference that soon healed may be missed.
    pub is_exact: bool,
    /// How the run with the mistake ends.
    pub ending: Ending,
    /// Whether it gives a right output all the same.
    pub is_harmless: bool,
    /// The last step worth showing. A run that does not end goes on past it.
    pub horizon: usize,
}

impl Study {
    /// Compares the run that makes `mistake` with the right one, step by step.
    pub fn compare(&self, mistake: &Mistake) -> Result<Comparison> {
        let (right, wrong) = (self.outline(None)?, self.outline(Some(mistake))?);
        let shared = right.last.min(wrong.last);
        let heaviest = self.sample(None, 0, shared, 3).heaviest;
        let most = (MAX_WORK / heaviest.max(1)).max(8);

        // Most mistakes show early, so the first steps are compared one by one, however long the run.
        let early = self.first_difference(mistake, 0, shared.min(most), most);
        let is_exact = early.is_some() || shared <= most;
        let late = || (!is_exact).then(|| self.first_difference(mistake, most, shared, most))?;
        let parting = early.or_else(late).or((right.last != wrong.last).then_some(shared + 1));
        let horizon = match wrong.ending {
            Ending::Endless => wrong.last.min(right.last + LOOP_SHOWN),
            _ => wrong.last,
        };
        Ok(Comparison {
            parting,
            is_exact,
            is_harmless: matches!(wrong.ending, Ending::Output(_)) && !self.exposes(mistake),
            ending: wrong.ending,
            horizon: horizon.max(right.last),
        })
    }

    /// Where there are more than `most` steps, it looks closer only before a sample that differs.
    fn first_difference(
        &self,
        mistake: &Mistake,
        first: usize,
        last: usize,
        most: usize,
    ) -> Option<usize> {
        let [right, wrong] = [None, Some(mistake)].map(|run| self.sample(run, first, last, most));
        let at =
            (0..right.hashes.len()).find(|&at| right.hashes.get(at) != wrong.hashes.get(at))?;
        let step = right.hashes[at].0;
        if at == 0 || right.stride == 1 {
            return Some(step);
        }
        self.first_difference(mistake, right.hashes[at - 1].0, step, most)
    }

    /// Steps `first` and `last`, and fewer than `most` between them.
    fn sample(&self, mistake: Option<&Mistake>, first: usize, last: usize, most: usize) -> Sample {
        let stride = (last - first).div_ceil(most).max(1);
        self.watch(mistake, Sample { first, last, stride, hashes: Vec::new(), heaviest: 0 })
    }
}

struct Sample {
    first: usize,
    last: usize,
    stride: usize,
    /// Each with the number of its step.
    hashes: Vec<(usize, u64)>,
    /// The most work that one of them took.
    heaviest: usize,
}

impl Watcher for Sample {
    fn see(&mut self, scene: &Scene) -> Result<()> {
        let since = scene.number.checked_sub(self.first);
        if since.is_some_and(|it| it.is_multiple_of(self.stride)) || scene.number == self.last {
            let (step, mut hasher) = (scene.step(true), DefaultHasher::new());
            (&step.english, &step.state, scene.size.1).hash(&mut hasher);
            scene.size.positions().for_each(|pos| scene.tile(pos).hash(&mut hasher));
            self.hashes.push((scene.number, hasher.finish()));
            self.heaviest = self.heaviest.max(step.weight() + 4 * scene.size.area());
        }
        promise(scene.number < self.last, "that is enough")
    }
}
