//! CodeUp 1515: 생명 게임 1
//! <https://codeup.kr/problem.php?id=1515>
//!
//! Print the next generation of Conway's Game of Life.
//!
//! All cells change at the same moment, so each looks at the old board and is written to a new one.
//!
//! The exam version: `judge-data/p1515/exam.py`.

use gridkit::{Dir, Input, Output, Result};

const SIDE: usize = 25;
const ALIVE: i8 = 1;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let board = input.grid(SIDE, SIDE, 0..=ALIVE)?;

    let next = board.mapped(|pos| {
        let company = board.neighbours_by(pos, &Dir::EIGHT).filter(|&near| board[near] == ALIVE);
        matches!((board[pos], company.count()), (ALIVE, 2) | (_, 3))
    });

    for row in 0..SIDE {
        for &alive in next.row_cells(row) {
            // This judge wants a space after the last cell of a row too.
            out.text(if alive { "1 " } else { "0 " })?;
        }
        out.line("")?;
    }
    Ok(())
}
