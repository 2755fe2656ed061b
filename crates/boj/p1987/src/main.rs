//! BOJ 1987: 알파벳
//! <https://www.acmicpc.net/problem/1987>
//!
//! How many cells can a walk from the top left cover without repeating a letter?
//!
//! Where a walk can still go depends only on its cell and on the set of letters that
//! it has used, which fits in 26 bits. So advance all walks together, merge those
//! that agree in both, and count the steps until none is left. O(distinct walks).
//!
//! The exam version: `judge-data/src/grids/p1987/reference.rs`.

use gridkit::{Input, Output, Pos, Result, Walks};

const START: Pos = Pos::new(0, 0);

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    let board = input.letter_grid(rows, cols, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")?;
    let letters = board.mapped(|pos| 1 << (board[pos] - b'A'));

    let mut walks = Walks::new(&letters, START, letters[START]);
    while walks.advance(|used, letter| used & letter == 0, |used, letter| used | letter) {}
    out.line(walks.steps() + 1) // The first cell takes no step.
}
