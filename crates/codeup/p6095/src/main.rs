//! CodeUp 6095: 바둑판에 흰 돌 놓기
//! <https://codeup.kr/problem.php?id=6095>
//!
//! Put stones on a Go board and print it.
//!
//! The exam version: `judge-data/p6095/exam.py`.

use gridkit::{Grid, Input, Output, Result, MAX_COUNT};

const SIDE: usize = 19;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut board = Grid::filled(SIDE, SIDE, 0);
    for _ in 0..input.int_in(0..=MAX_COUNT)? {
        let stone = input.position_on(&board)?;
        board[stone] = 1;
    }
    out.table(&board)
}
