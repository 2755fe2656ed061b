//! CodeUp 6098 as in an exam: mark the cell, stop on food, else go right, else down, else stop.

use crate::grids::board::Board;

pub const FREE: i32 = 0;
pub const WALL: i32 = 1;
pub const FOOD: i32 = 2;
const VISITED: i32 = 9;

/// The box after the walk. The wall round it keeps the ant in. `watch` is only for the replay.
pub fn walk(mut cells: Board<i32>, mut watch: impl FnMut(usize, usize)) -> Board<i32> {
    let (mut r, mut c) = (1, 1);
    loop {
        watch(r, c);
        let found_food = cells[r][c] == FOOD; // Look before marking: the start may hold it.
        cells[r][c] = VISITED;
        if found_food {
            return cells;
        } else if cells[r][c + 1] != WALL {
            c += 1;
        } else if cells[r + 1][c] != WALL {
            r += 1;
        } else {
            return cells;
        }
    }
}
