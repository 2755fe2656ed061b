use crate::{Grid, Pos};
use std::mem;

/// All walks from one cell, advanced together a step at a time, where each walk
/// carries a 32-bit state: the letters that it has used, the keys that it holds.
///
/// Walks that end on the same cell in the same state have the same future, so most
/// such duplicates are merged. Only the walks of the current length are kept, and a
/// step costs O(walks) plus the cells within reach.
///
/// ```
/// use gridkit::{Grid, Pos, Walks};
///
/// // How far can a walk get on 5 units of fuel?
/// let costs = Grid::from_rows([[9, 2, 3], [4, 9, 1]]);
/// let mut walks = Walks::new(&costs, Pos::new(0, 0), 5);
/// while walks.advance(|fuel, cost| cost <= fuel, |fuel, cost| fuel - cost) {}
/// assert_eq!(walks.steps(), 2);
/// ```
pub struct Walks<'a, T> {
    grid: &'a Grid<T>,
    start: Pos,
    steps: usize,
    /// The states of all walks, grouped by the cell on which they end.
    states: Vec<u32>,
    next_states: Vec<u32>,
    /// Where each cell's group is. A step changes a walk's colour on a chessboard,
    /// so the old groups and the new ones never need the same cell.
    groups: Grid<[usize; 2]>,
    /// Scratch space: the walks that arrive at one cell, duplicates included.
    arrivals: Vec<u32>,
    /// Scratch space: for each hash, the last arrival that had it.
    last_seen: Vec<u32>,
}

const HASH_BITS: u32 = 13;
/// Walks that are examined together.
const BLOCK: usize = 32;

impl<'a, T: Copy> Walks<'a, T> {
    /// The one walk of no steps. Panics if `start` is off the grid.
    pub fn new(grid: &'a Grid<T>, start: Pos, state: u32) -> Self {
        let mut groups = Grid::filled(grid.rows, grid.cols, [0, 0]);
        groups[start] = [0, 1];
        let (next_states, arrivals, last_seen) = Default::default();
        let states = vec![state];
        Self { grid, start, steps: 0, states, next_states, groups, arrivals, last_seen }
    }

    /// The number of steps that the walks have taken.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Takes each walk to each neighbour where `can_enter(state, cell)`, and there its
    /// state becomes `entered(state, cell)`. If no walk can go on, returns false, and
    /// the walks stay as they were.
    pub fn advance(
        &mut self,
        can_enter: impl Fn(u32, T) -> bool,
        entered: impl Fn(u32, T) -> u32,
    ) -> bool {
        let (start, reach) = (self.start, self.steps + 1);
        let mut count = 0;
        for row in start.row.saturating_sub(reach)..self.grid.rows.min(start.row + reach + 1) {
            let sideways = reach - row.abs_diff(start.row);
            let first = start.col.checked_sub(sideways).unwrap_or((start.col + sideways) % 2);
            for col in (first..self.grid.cols.min(start.col + sideways + 1)).step_by(2) {
                let pos = Pos { row, col };
                let cell = self.grid[pos];
                let arrived = self.gather(pos, |state| can_enter(state, cell));
                self.arrivals[..arrived]
                    .iter_mut()
                    .for_each(|state| *state = entered(*state, cell));
                // Duplicates multiply slowly, so looking at every second step is enough.
                let end = match self.steps % 2 {
                    0 => self.merge_duplicates(arrived, count),
                    _ => append(&self.arrivals[..arrived], &mut self.next_states, count, |_| true),
                };
                self.groups[pos] = [count, end];
                count = end;
            }
        }
        if count > 0 {
            mem::swap(&mut self.states, &mut self.next_states);
            self.steps = reach;
        }
        count > 0
    }

    /// Collects in `arrivals` the walks that can enter `pos`, and counts them.
    fn gather(&mut self, pos: Pos, can_enter: impl Fn(u32) -> bool) -> usize {
        let mut end = 0;
        for from in self.grid.neighbours(pos) {
            let [first, last] = self.groups[from];
            let blocks = self.states[first..last].chunks_exact(BLOCK);
            let rest = blocks.remainder();
            // Walks that are side by side in a group share their last steps, so whole blocks
            // are often shut out. `fold`, unlike `any`, tests several at a time.
            for block in blocks {
                if block.iter().fold(false, |any, &state| any | can_enter(state)) {
                    end = append(block, &mut self.arrivals, end, &can_enter);
                }
            }
            end = append(rest, &mut self.arrivals, end, &can_enter);
        }
        end
    }

    /// Appends `arrivals[..count]` without repeats to `next_states[..end]`. A collision
    /// of hashes lets a repeat through, which costs time but changes no result.
    fn merge_duplicates(&mut self, count: usize, end: usize) -> usize {
        let [first, rest @ ..] = &self.arrivals[..count] else { return end };
        // Any value may be a state, so none can mean "empty". The first has been seen, though.
        let size = count.next_power_of_two().min(1 << HASH_BITS);
        self.last_seen.clear();
        self.last_seen.resize(size, *first);
        let last_seen = &mut self.last_seen[..size];
        let end = append(&[*first], &mut self.next_states, end, |_| true);
        append(rest, &mut self.next_states, end, |state| {
            let hash = state.wrapping_mul(0x9E37_79B1) >> (32 - HASH_BITS);
            mem::replace(&mut last_seen[hash as usize & (size - 1)], state) != state
        })
    }
}

/// Copies the states that pass `keep` to `list[end..]`, and returns the new end.
///
/// Which pass is unpredictable, so there is no branch on it: each is written, and kept
/// only by counting it. Four are judged before any is written, so that reading does
/// not wait for writing.
#[inline(always)]
fn append(
    states: &[u32],
    list: &mut Vec<u32>,
    mut end: usize,
    mut keep: impl FnMut(u32) -> bool,
) -> usize {
    if list.len() < end + states.len() {
        list.resize(end + states.len(), 0);
    }
    let list = &mut list[..];
    let batches = states.chunks_exact(4);
    let rest = batches.remainder();
    for batch in batches {
        let batch: [u32; 4] = batch.try_into().unwrap_or_default();
        let mut passes = [false; 4];
        for (passes, state) in passes.iter_mut().zip(batch) {
            *passes = keep(state);
        }
        let (free, mut kept) = (&mut list[end..end + 4], 0);
        for (passes, state) in passes.into_iter().zip(batch) {
            free[kept] = state;
            kept += usize::from(passes);
        }
        end += kept;
    }
    for &state in rest {
        list[end] = state;
        end += usize::from(keep(state));
    }
    end
}
