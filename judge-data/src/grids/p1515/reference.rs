//! CodeUp 1515 as in an exam: count each cell's living neighbours on the old board, and write the
//! result to a new one, so that all cells change at once.

use crate::grids::board::Board;

pub const SIDE: usize = 25;

/// The next generation. Cells off the board are dead.
pub fn next_generation(board: &Board<i32>) -> Board<i32> {
    let mut next = vec![vec![0; SIDE]; SIDE];
    for r in 0..SIDE {
        for c in 0..SIDE {
            let mut around = -board[r][c]; // The 3×3 block below includes the cell itself.
            for row in &board[r.saturating_sub(1)..SIDE.min(r + 2)] {
                around += row[c.saturating_sub(1)..SIDE.min(c + 2)].iter().sum::<i32>();
            }
            if around == 3 || (around == 2 && board[r][c] == 1) {
                next[r][c] = 1;
            }
        }
    }
    next
}
