//! CodeUp 6097: 설탕과자 뽑기
//! <https://codeup.kr/problem.php?id=6097>
//!
//! Lay bars on a board and print the cells that they cover.
//!
//! The exam version: `judge-data/p6097/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Result, MAX_COUNT};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    let mut board = Grid::filled(rows, cols, 0_u8);
    for _ in 0..input.int_in(0..=MAX_COUNT)? {
        let length = input.int_in(0..=usize::MAX)?;
        let dir = [Dir::RIGHT, Dir::DOWN][input.int_in(0..=1_usize)?];
        let start = input.position_on(&board)?;
        // A ray ends at the edge, which clips a bar that is too long.
        for pos in board.ray(start, dir).take(length) {
            board[pos] = 1;
        }
    }
    out.table(&board)
}
