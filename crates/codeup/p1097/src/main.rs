//! CodeUp 1097: 바둑알 십자 뒤집기
//! <https://codeup.kr/problem.php?id=1097>
//!
//! For each given point of a Go board, flip its row and then its column.
//!
//! Two flips undo each other, so all that counts is whether a line is flipped an odd
//! number of times. A stone changes if exactly one of its two lines is. O(points +
//! cells); 6096 is the same task, flipped stone by stone.
//!
//! The exam version: `judge-data/p1097/exam.py`.

use gridkit::{Input, Output, Result, MAX_COUNT};

const SIDE: usize = 19;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let board = input.grid(SIDE, SIDE, 0..=1)?;
    let (mut row_flips, mut col_flips) = ([0; SIDE], [0; SIDE]);
    for _ in 0..input.int_in(0..=MAX_COUNT)? {
        let point = input.position_on(&board)?;
        row_flips[point.row] ^= 1;
        col_flips[point.col] ^= 1;
    }
    out.table(&board.mapped(|pos| board[pos] ^ row_flips[pos.row] ^ col_flips[pos.col]))
}
