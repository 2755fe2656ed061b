//! CodeUp 6095 as in an exam: start from a board of zeros and set one cell for each stone.

use crate::grids::board::Board;

pub const SIDE: usize = 19;

/// `stones` are rows and columns counted from 0. `watch` is only for the replay.
pub fn place(stones: &[(usize, usize)], mut watch: impl FnMut(usize, usize)) -> Board<i32> {
    let mut board = vec![vec![0; SIDE]; SIDE];
    for &(r, c) in stones {
        board[r][c] = 1;
        watch(r, c);
    }
    board
}
