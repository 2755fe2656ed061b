//! CodeUp 6096 and 1097 as in an exam: for each point, invert its row and then its column.
//!
//! The point itself is inverted twice, so it keeps its value.

use crate::grids::board::Board;

/// `points` are rows and columns counted from 0. `watch` is only for the replay.
pub fn flip(
    mut board: Board<i32>,
    points: &[(usize, usize)],
    mut watch: impl FnMut(&Board<i32>, &str, usize),
) -> Board<i32> {
    for &(r, c) in points {
        for cell in &mut board[r] {
            *cell = 1 - *cell;
        }
        watch(&board, "row", r);
        for row in &mut board {
            row[c] = 1 - row[c];
        }
        watch(&board, "column", c);
    }
    board
}
