use crate::{Grid, Pos};
use std::mem;

/// All walks from one cell, advanced together a step at a time, where each walk
/// carries a 32-bit state: the letters that it has used, the keys that it holds.
///
/// Walks that end on the same cell in the same state have the same future, so most
/// such twins are merged. Only the walks of the current length are kept, and a
/// step costs O(walks) plus the cells within reach.
///
/// ```
/// use gridkit::{Grid, Pos, Walks};
///
/// // How far can a walk get on 5 units of fuel?
/// let costs = Grid::from_rows([[9, 2, 3], [4, 9, 1]]);
/// let mut walks = Walks::new(&costs, Pos::new(0, 0), 5);
/// while walks.advance(|fuel, cost| fuel.checked_sub(cost)) {}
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
    /// For each hash, where a state with that hash was last put.
    last_seen: Vec<u32>,
}

const HASH_BITS: u32 = 12;

impl<'a, T: Copy> Walks<'a, T> {
    /// The one walk of no steps. Panics if `start` is off the grid.
    pub fn new(grid: &'a Grid<T>, start: Pos, state: u32) -> Self {
        let mut groups = Grid::filled(grid.rows, grid.cols, [0, 0]);
        groups[start] = [0, 1];
        let (states, last_seen) = (vec![state], vec![0; 1 << HASH_BITS]);
        Self { grid, start, steps: 0, states, next_states: Vec::new(), groups, last_seen }
    }

    /// The number of steps that the walks have taken.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Takes each walk to each neighbour. `enter(state, cell)` gives its state there,
    /// or `None` if it may not go. If no walk can go on, returns false, and the
    /// walks stay as they were.
    pub fn advance(&mut self, enter: impl Fn(u32, T) -> Option<u32>) -> bool {
        let (start, reach) = (self.start, self.steps + 1);
        let mut count = 0;
        for row in start.row.saturating_sub(reach)..self.grid.rows.min(start.row + reach + 1) {
            let sideways = reach - row.abs_diff(start.row);
            let first = start.col.checked_sub(sideways).unwrap_or((start.col + sideways) % 2);
            for col in (first..self.grid.cols.min(start.col + sideways + 1)).step_by(2) {
                let pos = Pos { row, col };
                let gathered = self.gather(pos, count, &enter);
                let end = count + self.merge_twins(count, gathered);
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

    /// Appends at `end` the walks that can enter `pos`, and returns the new end.
    fn gather(&mut self, pos: Pos, mut end: usize, enter: impl Fn(u32, T) -> Option<u32>) -> usize {
        let cell = self.grid[pos];
        for from in self.grid.neighbours(pos) {
            let [first, last] = self.groups[from];
            if self.next_states.len() < end + last - first {
                self.next_states.resize(end + last - first, 0);
            }
            // No branch on the unpredictable outcome: write each, and count those to keep.
            let next_states = &mut self.next_states[..];
            for &state in &self.states[first..last] {
                let entered = enter(state, cell);
                next_states[end] = entered.unwrap_or(0);
                end += usize::from(entered.is_some());
            }
        }
        end
    }

    /// Drops repeats from one group and returns its new length. A collision of
    /// hashes lets a repeat through, which costs time but changes no result.
    fn merge_twins(&mut self, start: usize, end: usize) -> usize {
        let group = &mut self.next_states[start..end];
        let last_seen = &mut self.last_seen[..1 << HASH_BITS];
        let hash = |state: u32| (state.wrapping_mul(0x9E37_79B1) >> (32 - HASH_BITS)) as usize;
        // Whatever an earlier group left in a slot, it differs from a state that hashes there.
        for &state in group.iter() {
            last_seen[hash(state)] = !state;
        }
        let mut kept = 0;
        for index in 0..group.len() {
            let state = group[index];
            group[kept] = state;
            kept += usize::from(mem::replace(&mut last_seen[hash(state)], state) != state);
        }
        kept
    }
}
