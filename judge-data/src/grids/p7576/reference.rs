//! BOJ 7576 as in an exam: one breadth-first search that starts from every ripe tomato at once.
//!
//! A tomato is marked as it enters the queue, so it enters only once. O(rows × cols).

use std::collections::VecDeque;

use crate::grids::board::{neighbours, Board};

pub const RIPE: i32 = 1;
pub const UNRIPE: i32 = 0;
pub const EMPTY: i32 = -1;

/// The days until every tomato is ripe, or -1. `watch` is only for the replay.
pub fn days(mut cells: Board<i32>, mut watch: impl FnMut(usize, usize, i32)) -> i32 {
    let (rows, cols) = (cells.len(), cells[0].len());
    let mut queue = VecDeque::new();
    for (r, row) in cells.iter().enumerate() {
        for (c, &cell) in row.iter().enumerate() {
            if cell == RIPE {
                queue.push_back((r, c, 0));
            }
        }
    }

    let mut last_day = 0;
    while let Some((r, c, day)) = queue.pop_front() {
        watch(r, c, day);
        last_day = day;
        for (nr, nc) in neighbours(r, c) {
            if nr < rows && nc < cols && cells[nr][nc] == UNRIPE {
                cells[nr][nc] = RIPE;
                queue.push_back((nr, nc, day + 1));
            }
        }
    }

    if cells.iter().any(|row| row.contains(&UNRIPE)) {
        return -1;
    }
    last_day
}
