//! BOJ 2580: 스도쿠
//! <https://www.acmicpc.net/problem/2580>
//!
//! Fill in a Sudoku.
//!
//! Backtracking: write a digit, solve the rest, and if that fails try another. What matters is
//! where to guess. A board has 324 needs: each cell needs a digit, and each row, column and box
//! needs each digit. Writing a digit meets four of them, and each must be met exactly once (exact
//! cover). Settling first the need with the fewest ways left finds both the cell with one
//! candidate and the digit with one spot, so that guesses are rare.
//!
//! The exam version: `judge-data/p2580/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};

const SIDE: usize = 9;
const BLANK: usize = 0;
const NEEDS: usize = 4 * SIDE * SIDE;

/// A digit in a cell, and the numbers of the needs that it meets.
struct Writing {
    pos: Pos,
    digit: usize,
    needs: [usize; 4],
}

impl Writing {
    fn new(pos @ Pos { row, col }: Pos, digit: usize) -> Self {
        let (block, index) = (row / 3 * 3 + col / 3, digit - 1);
        let need = |kind, place, what| (kind * SIDE + place) * SIDE + what;
        let needs =
            [need(0, row, col), need(1, row, index), need(2, col, index), need(3, block, index)];
        Self { pos, digit, needs }
    }
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut board = input.grid(SIDE, SIDE, BLANK..=9)?;

    let mut writings = Vec::new();
    for pos in board.positions() {
        let digits = if board[pos] == BLANK { 1..=9 } else { board[pos]..=board[pos] };
        writings.extend(digits.map(|digit| Writing::new(pos, digit)));
    }
    let solved = complete(&mut board, &Vec::from_iter(&writings), [false; NEEDS]);
    input.require(solved, "a board that can be completed", "one that cannot")?;
    out.table(&board)
}

/// Meets every need that is not yet `met` with some of the `allowed` writings, if that can be done.
fn complete(board: &mut Grid<usize>, allowed: &[&Writing], met: [bool; NEEDS]) -> bool {
    let mut ways = [0_u8; NEEDS];
    allowed.iter().flat_map(|writing| writing.needs).for_each(|need| ways[need] += 1);
    let Some(scarcest) = (0..NEEDS).filter(|&need| !met[need]).min_by_key(|&need| ways[need])
    else {
        return true;
    };

    for writing in allowed.iter().filter(|writing| writing.needs.contains(&scarcest)) {
        board[writing.pos] = writing.digit;
        let mut met = met; // Each guess changes a copy, so nothing has to be undone.
        writing.needs.iter().for_each(|&need| met[need] = true);
        let mut allowed = allowed.to_vec();
        allowed.retain(|other| other.needs.iter().all(|&need| !met[need]));
        if complete(board, &allowed, met) {
            return true;
        }
    }
    false
}
