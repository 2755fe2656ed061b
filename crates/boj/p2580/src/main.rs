//! BOJ 2580: 스도쿠
//! <https://www.acmicpc.net/problem/2580>
//!
//! Fill in a Sudoku.
//!
//! Backtracking, as exact cover. A board has 324 constraints: each cell holds a digit, and each
//! row, column and box holds each digit. Writing a digit meets four of them, and each must be
//! met exactly once. Settling first the constraint with the fewest ways left finds both the cell
//! with one candidate and the digit with one spot, so that guesses are rare.
//!
//! The exam version: `judge-data/p2580/exam.py`.

use gridkit::{exact_cover, Input, Output, Pos, Result};

const SIDE: usize = 9;
const BLANK: i8 = 0;
const CONSTRAINTS: usize = 4 * SIDE * SIDE;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut board = input.grid(SIDE, SIDE, BLANK..=9)?;

    let mut writings = Vec::new();
    for pos in board.positions() {
        let digits = if board[pos] == BLANK { 1..=9 } else { board[pos]..=board[pos] };
        writings.extend(digits.map(|digit| (pos, digit)));
    }
    let options: Vec<_> =
        writings.iter().map(|&(pos, digit)| constraints_met(pos, digit)).collect();
    let Some(chosen) = exact_cover(CONSTRAINTS, &options) else {
        return Err(input.error("a board that can be completed", "one that cannot"));
    };

    for (pos, digit) in chosen.into_iter().map(|index| writings[index]) {
        board[pos] = digit;
    }
    out.table(&board)
}

/// The numbers of the four constraints that writing `digit` at a position meets.
fn constraints_met(Pos { row, col }: Pos, digit: i8) -> [u16; 4] {
    let (block, digit) = (row / 3 * 3 + col / 3, digit as usize - 1);
    let number = |kind, place, what| ((kind * SIDE + place) * SIDE + what) as u16;
    [number(0, row, col), number(1, row, digit), number(2, col, digit), number(3, block, digit)]
}
