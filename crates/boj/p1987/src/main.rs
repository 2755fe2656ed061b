//! BOJ 1987: 알파벳
//! <https://www.acmicpc.net/problem/1987>
//!
//! How many cells can a walk from the top left cover without repeating a letter?
//!
//! Where a walk can still go depends only on its cell and on the set of letters that it has
//! used, a bitmask of 26 bits. So use BFS over (cell, bitmask) in place of backtracking: advance
//! all walks together, merge those that agree in both, and count the levels until none is left.
//! O(distinct walks).
//!
//! 9663 writes backtracking out in full. Here it takes five times as long on the heaviest boards.
//!
//! The exam version: `judge-data/p1987/exam.py`.

use gridkit::{Input, Output, Pos, Result, Walks};

const START: Pos = Pos::new(0, 0);

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    let board = input.letter_grid(rows, cols, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")?;
    let letters = board.map(|letter| 1 << (letter - b'A'));

    let is_new = |used, letter| used & letter == 0;
    let with_letter = |used, letter| used | letter;
    let mut walks = Walks::new(&letters, START, letters[START]);
    let mut cells = 1;
    while walks.advance(is_new, with_letter) {
        cells += 1;
    }
    out.line(cells)
}
