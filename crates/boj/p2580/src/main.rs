//! BOJ 2580: 스도쿠
//! <https://www.acmicpc.net/problem/2580>
//!
//! Fill in a Sudoku.
//!
//! A board has 324 needs: each cell needs a digit, and each row, column and box needs
//! each digit. Writing a digit meets four of them, and each must be met exactly once.
//! Settling first the need with the fewest ways left finds both the cell with one
//! candidate and the digit with one spot, so that guesses are rare.
//!
//! The exam version: `judge-data/src/grids/p2580/reference.rs`.

use gridkit::{exact_cover, Input, Output, Pos, Result};

const SIDE: usize = 9;
const BLANK: i8 = 0;
const NEEDS: usize = 4 * SIDE * SIDE;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut board = input.int_grid(SIDE, SIDE, BLANK..=9)?;

    let mut writings = Vec::new();
    for pos in board.positions() {
        let digits = if board[pos] == BLANK { 1..=9 } else { board[pos]..=board[pos] };
        writings.extend(digits.map(|digit| (pos, digit)));
    }
    let options: Vec<_> = writings.iter().map(|&(pos, digit)| needs_met(pos, digit)).collect();
    let Some(chosen) = exact_cover(NEEDS, &options) else {
        return Err(input.error("a board that can be completed", "one that cannot"));
    };

    for (pos, digit) in chosen.into_iter().map(|index| writings[index]) {
        board[pos] = digit;
    }
    out.table(&board)
}

/// The numbers of the four needs that writing `digit` at a position meets.
fn needs_met(Pos { row, col }: Pos, digit: i8) -> [u16; 4] {
    let (block, digit) = (row / 3 * 3 + col / 3, digit as usize - 1);
    let need = |kind, place, what| ((kind * SIDE + place) * SIDE + what) as u16;
    [need(0, row, col), need(1, row, digit), need(2, col, digit), need(3, block, digit)]
}
