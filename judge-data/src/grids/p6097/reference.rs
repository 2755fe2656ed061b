//! CodeUp 6097 as in an exam: walk along each bar and set its cells, whatever they held.

use crate::grids::board::Board;

/// Its row and column count from 0.
#[derive(Clone, Copy)]
pub struct Bar {
    pub length: usize,
    pub down: bool,
    pub row: usize,
    pub col: usize,
}

/// The board with 1 under every bar. `watch` is only for the replay.
pub fn lay(
    (rows, cols): (usize, usize),
    bars: &[Bar],
    mut watch: impl FnMut(usize, usize, usize),
) -> Board<i32> {
    let mut board = vec![vec![0; cols]; rows];
    for (index, bar) in bars.iter().enumerate() {
        for step in 0..bar.length {
            let (r, c) =
                if bar.down { (bar.row + step, bar.col) } else { (bar.row, bar.col + step) };
            if r >= rows || c >= cols {
                break; // The statement leaves this open; we cut the bar off at the edge.
            }
            board[r][c] = 1;
            watch(r, c, index);
        }
    }
    board
}
