//! BOJ 14890: 경사로
//! <https://www.acmicpc.net/problem/14890>
//!
//! A row or column of a height map is passable if every step in it is 1 high and has room for
//! a ramp of L cells on its lower side. How many are passable?
//!
//! Walk each road once with a single counter: the level cells just passed that no ramp covers.
//! A step up spends L of them. A step down borrows L from the cells ahead, and the debt must be
//! paid before the next step or the road's end. O(N²).
//!
//! ```text
//! L = 2     heights   3   2   2   2   2   3
//!           spare     1  -1   0   1   2   1
//! ```
//!
//! The exam version: `judge-data/p14890/exam.py`.

use gridkit::{Grid, Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.side()?;
    let ramp = input.int_in(1..=i32::MAX)?;
    let heights = input.grid(side, side, 0..=i8::MAX)?;

    let passable_rows =
        |map: &Grid<i8>| (0..side).filter(|&row| is_passable(map.row_cells(row), ramp)).count();
    out.line(passable_rows(&heights) + passable_rows(&heights.transposed()))
}

fn is_passable(road: &[i8], ramp: i32) -> bool {
    let mut spare = 1;
    for pair in road.windows(2) {
        spare = match pair[1] - pair[0] {
            0 => spare + 1,
            1 if spare >= ramp => 1,
            -1 if spare >= 0 => 1 - ramp,
            _ => return false,
        };
    }
    spare >= 0
}
