//! BOJ 15685: 드래곤 커브
//! <https://www.acmicpc.net/problem/15685>
//!
//! Draw dragon curves on a lattice. How many unit squares have all four corners on them?
//!
//! Simulation, with a curve as its list of steps. Swinging a curve clockwise round its end and
//! walking on along the copy means taking its steps in reverse, each turned left:
//!
//! ```text
//! →      → ↑      → ↑ ← ↑      → ↑ ← ↑ ← ↓ ← ↑
//! ```
//!
//! Only the points matter, not the lines between them. O(N × 2^g + 100²).
//!
//! The exam version: `judge-data/p15685/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

/// Coordinates run from 0 to 100, both included.
const POINTS: usize = 101;
const DIRECTIONS: [Dir; 4] = [Dir::RIGHT, Dir::UP, Dir::LEFT, Dir::DOWN];

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut marked = Grid::filled(POINTS, POINTS, false);
    for _ in 0..input.int_in(0..=10_000)? {
        let [x, y] = input.ints_in(0..=POINTS - 1)?;
        let first = DIRECTIONS[input.int_in(0..=3_usize)?];
        let generation = input.int_in(0..=12)?;

        let mut point = Pos::new(y, x);
        marked[point] = true;
        for step in dragon_curve(first, generation) {
            point = point + step;
            input.require(marked.contains(point), "a curve within 0 to 100", "one that leaves")?;
            marked[point] = true;
        }
    }
    out.line(count_squares(&marked))
}

fn dragon_curve(first: Dir, generation: u32) -> Vec<Dir> {
    let mut steps = vec![first];
    for _ in 0..generation {
        for earlier in (0..steps.len()).rev() {
            steps.push(steps[earlier].turned_left());
        }
    }
    steps
}

fn count_squares(marked: &Grid<bool>) -> usize {
    let squares_above = |row| {
        let (upper, lower) = (marked.row_cells(row - 1), marked.row_cells(row));
        (1..POINTS).filter(|&x| upper[x - 1] & upper[x] & lower[x - 1] & lower[x]).count()
    };
    (1..POINTS).map(squares_above).sum()
}
