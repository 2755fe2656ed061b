//! BOJ 11559 as in an exam: find every group by breadth-first search, pop the large ones together,
//! let the rest fall, and repeat.

use std::collections::VecDeque;

use crate::grids::board::{neighbours, Board};

pub const ROWS: usize = 12;
pub const COLS: usize = 6;
pub const EMPTY: u8 = b'.';

/// The number of rounds in which something pops. `watch` is only for the replay.
pub fn chains(mut field: Board<u8>, mut watch: impl FnMut(&Board<u8>, &[(usize, usize)])) -> usize {
    let mut chains = 0;
    loop {
        let popping = large_groups(&field);
        watch(&field, &popping);
        if popping.is_empty() {
            return chains;
        }
        for (r, c) in popping {
            field[r][c] = EMPTY;
        }
        fall(&mut field);
        chains += 1;
    }
}

/// The cells of all groups of four or more.
fn large_groups(field: &Board<u8>) -> Vec<(usize, usize)> {
    let mut seen = [[false; COLS]; ROWS];
    let mut cells = Vec::new();
    for row in 0..ROWS {
        for col in 0..COLS {
            if field[row][col] == EMPTY || seen[row][col] {
                continue;
            }
            seen[row][col] = true;
            let mut group = Vec::new();
            let mut queue = VecDeque::from([(row, col)]);
            while let Some((r, c)) = queue.pop_front() {
                group.push((r, c));
                for (nr, nc) in neighbours(r, c) {
                    if nr < ROWS && nc < COLS && !seen[nr][nc] && field[nr][nc] == field[r][c] {
                        seen[nr][nc] = true;
                        queue.push_back((nr, nc));
                    }
                }
            }
            if group.len() >= 4 {
                cells.extend(group);
            }
        }
    }
    cells
}

/// Takes each column's puyos out from the top, and stacks them again from the floor.
pub fn fall(field: &mut Board<u8>) {
    for c in 0..COLS {
        let mut puyos: Vec<u8> = field.iter().map(|row| row[c]).filter(|&p| p != EMPTY).collect();
        for row in field.iter_mut().rev() {
            row[c] = puyos.pop().unwrap_or(EMPTY);
        }
    }
}
