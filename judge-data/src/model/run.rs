//! One run of a model: right or with one mistake, and perhaps recorded.

use std::cell::Cell;

use super::show::Stage;
use tool::Rng;

use super::{slips, Mistake};
use crate::board::{Board, Pos};
use crate::error::{promise, Result};

/// What a model asks as it goes. The default is the right run, unrecorded.
#[derive(Default)]
pub struct Run {
    /// Up to two; 0 for none.
    mistakes: [u64; 2],
    /// The seed of another order of neighbours than the model's own.
    order: Option<u64>,
    /// Whether a mistake is one of [`slips::RECTANGLE`].
    pub(super) slips_on_grids: bool,
    /// A mistake may loop, so its run is stopped after so many steps.
    most_steps: Option<u64>,
    steps: Cell<u64>,
    pub(crate) stage: Stage,
}

impl Run {
    /// A run on the same input as `right`, which is over.
    pub(crate) fn after(right: &Self, mistake: Option<&Mistake>) -> Self {
        Self::varied(right, mistake.as_slice(), None)
    }

    /// The same with up to two `mistakes`, and perhaps with another `order` of neighbours.
    pub(crate) fn varied(right: &Self, mistakes: &[&Mistake], order: Option<u64>) -> Self {
        let is_on_grids = |made: &Mistake| slips::RECTANGLE.iter().any(|slip| slip.id == made.id);
        Self {
            mistakes: [0, 1].map(|index| mistakes.get(index).map_or(0, |mistake| mistake.id)),
            order,
            slips_on_grids: mistakes.iter().any(|mistake| is_on_grids(mistake)),
            most_steps: Some(16 * right.steps.get() + 20_000),
            ..Self::default()
        }
    }

    /// A run that makes one of the [`slips`], for a mistake that makes it in one step alone.
    pub fn slipping(slip: Mistake) -> Self {
        Self { mistakes: [slip.id, 0], slips_on_grids: true, ..Self::default() }
    }

    pub fn is_right(&self) -> bool {
        self.mistakes[0] == 0
    }

    #[inline]
    pub fn makes(&self, mistake: Mistake) -> bool {
        self.mistakes[0] == mistake.id || self.mistakes[1] == mistake.id
    }

    /// `right`, unless this run makes the `mistake`.
    #[inline]
    pub fn or<T>(&self, right: T, mistake: Mistake, wrong: T) -> T {
        if self.makes(mistake) {
            wrong
        } else {
            right
        }
    }

    /// Whether neighbours come in the usual order. If not, a model must not sort them.
    pub fn has_usual_order(&self) -> bool {
        self.order.is_none()
    }

    /// Puts the neighbours of `pos` in this run's order. An odd seed gives each cell its own.
    #[inline]
    pub(super) fn reorder(&self, pos: Pos, neighbours: &mut [Pos]) {
        if let Some(seed) = self.order {
            let place = (pos.0 as u64) << 40 ^ (pos.1 as u64) << 20;
            Rng::new(seed ^ (place * (seed % 2))).shuffle(neighbours);
        }
    }

    /// Counts a step. Every loop that a mistake could make endless needs this, or `show`.
    #[inline]
    pub fn step(&self) -> Result<()> {
        self.steps.set(self.steps.get() + 1);
        promise(self.most_steps.is_none_or(|most| self.steps.get() <= most), "it does not end")
    }

    /// BFS through the cells not yet `seen`, along the steps that `joined(from, to)` allows. It
    /// gives `starts` and all that they reach, nearest first, each with its distance.
    pub fn flood(
        &self,
        seen: &mut Board<bool>,
        starts: &[Pos],
        mut joined: impl FnMut(Pos, Pos) -> bool,
    ) -> Vec<(Pos, i32)> {
        self.search(seen, starts, &mut joined)
    }

    fn search(
        &self,
        seen: &mut Board<bool>,
        starts: &[Pos],
        joined: &mut dyn FnMut(Pos, Pos) -> bool,
    ) -> Vec<(Pos, i32)> {
        starts.iter().for_each(|&start| seen[start] = true);
        let mut found: Vec<_> = starts.iter().map(|&start| (start, 0)).collect();
        let mut next = 0;
        while let Some(&(from, distance)) = found.get(next) {
            for to in self.neighbours(seen.size(), from) {
                if !seen[to] && joined(from, to) {
                    seen[to] = true;
                    found.push((to, distance + 1));
                }
            }
            next += 1;
        }
        found
    }
}
