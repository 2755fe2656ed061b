//! BOJ 7576: 토마토
//! <https://www.acmicpc.net/problem/7576>
//!
//! Ripeness spreads one cell a day. How many days until every tomato is ripe?
//!
//! All ripe tomatoes spread at once, so one BFS starts from all of them (multi-source BFS),
//! and each of its levels is a day. The box is kept as bitmasks of 8 × 8 cells, which spread
//! by shifts. O(rows × cols) time, two bits a cell.
//!
//! 7569 writes the same search out in full, a cell at a time. Here that takes about twice as long.
//!
//! The exam version: `judge-data/p7576/exam.py`.

use gridkit::{Input, Output, Result};

const RIPE: i8 = 1;
const UNRIPE: i8 = 0;
const EMPTY: i8 = -1;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (cols, rows) = input.size()?; // The width comes first here.
    let [ripe, mut unripe] = input.layers(rows, cols, EMPTY..=RIPE, [RIPE, UNRIPE])?;

    let days = ripe.spread_into(&mut unripe);
    if unripe.is_empty() {
        out.line(days)
    } else {
        out.line(-1)
    }
}
