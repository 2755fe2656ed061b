//! CodeUp 6096: 바둑알 십자 뒤집기
//! <https://codeup.kr/problem.php?id=6096>
//!
//! For each given point of a Go board, flip its row and then its column. The point
//! itself is flipped twice, and so stays.
//!
//! The exam version: `judge-data/p6096/exam.py`.

use gridkit::{Input, Output, Pos, Result, MAX_COUNT};

const SIDE: usize = 19;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut board = input.grid(SIDE, SIDE, 0..=1)?;
    for _ in 0..input.int_in(0..=MAX_COUNT)? {
        let Pos { row, col } = input.position_on(&board)?;
        for along in 0..SIDE {
            board[Pos::new(row, along)] ^= 1;
            board[Pos::new(along, col)] ^= 1;
        }
    }
    out.table(&board)
}
