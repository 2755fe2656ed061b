//! One run of a model: right or with one mistake, and perhaps recorded.

use std::cell::{Cell, RefCell};
use std::fmt::Arguments;

use super::{slips, Mistake};
use crate::board::{Board, Pos, Size};
use crate::error::{promise, Result};
use crate::frames::{Recorder, Tile};

/// What a model asks as it goes. The default is the right run, unrecorded.
#[derive(Default)]
pub struct Run {
    /// 0 for none.
    mistake: u64,
    /// Whether that is one of [`slips::RECTANGLE`].
    pub(super) slips_on_grids: bool,
    /// A mistake may loop, so its run is stopped after so many steps.
    most_steps: Option<u64>,
    steps: Cell<u64>,
    /// The frames so far, and the least size that holds them all.
    pub(crate) shown: Cell<(usize, Size)>,
    pub(crate) recorder: Option<RefCell<Recorder>>,
}

impl Run {
    /// A run on the same input as `right`, which is over.
    pub(crate) fn after(right: &Self, mistake: Option<&Mistake>) -> Self {
        Self {
            mistake: mistake.map_or(0, |mistake| mistake.id),
            slips_on_grids: mistake.is_some_and(|mistake| slips::RECTANGLE.contains(mistake)),
            most_steps: Some(16 * right.steps.get() + 20_000),
            ..Self::default()
        }
    }

    /// A run that makes one of the [`slips`], for a mistake that makes it in one step alone.
    pub fn slipping(slip: Mistake) -> Self {
        Self { mistake: slip.id, slips_on_grids: true, ..Self::default() }
    }

    pub fn is_right(&self) -> bool {
        self.mistake == 0
    }

    #[inline]
    pub fn makes(&self, mistake: Mistake) -> bool {
        self.mistake == mistake.id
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

    /// Counts a step. Every loop that a mistake could make endless needs this, or a frame.
    #[inline]
    pub fn step(&self) -> Result<()> {
        self.steps.set(self.steps.get() + 1);
        promise(self.most_steps.is_none_or(|most| self.steps.get() <= most), "it does not end")
    }

    /// A step, and a picture of the state after it; the first shows the start. `tile` is asked only
    /// for a replay, which finds the changed cells itself.
    pub fn frame(&self, size: Size, tile: impl Fn(Pos) -> Tile, caption: Arguments) -> Result<()> {
        self.picture(size, &tile, caption)
    }

    fn picture(&self, size: Size, tile: &dyn Fn(Pos) -> Tile, caption: Arguments) -> Result<()> {
        self.step()?;
        let (frames, Size(rows, cols)) = self.shown.get();
        self.shown.set((frames + 1, Size(rows.max(size.0), cols.max(size.1))));
        let Some(recorder) = &self.recorder else { return Ok(()) };
        let tile = |pos| if size.contains(pos) { tile(pos) } else { Tile::NONE };
        recorder.borrow_mut().offer(frames, &tile, caption)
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
