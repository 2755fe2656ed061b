//! BOJ 1987 as in an exam: try every walk depth first, with the letters used as bits of a number.
//!
//! What can follow depends only on the cell and those letters. So each cell remembers the last set
//! that it was entered with, and the same set is not explored from there twice in a row.

use crate::grids::board::{neighbours, Board};

struct Search<'a> {
    board: &'a Board<u8>,
    last_used: Board<u32>,
    walk: Vec<(usize, usize)>,
    longest: Vec<(usize, usize)>,
}

/// A longest walk from the top left. The answer is its length.
pub fn longest_walk(board: &Board<u8>) -> Vec<(usize, usize)> {
    let last_used = vec![vec![0; board[0].len()]; board.len()];
    let mut search = Search { board, last_used, walk: Vec::new(), longest: Vec::new() };
    search.enter(0, 0, 0);
    search.longest
}

impl Search<'_> {
    fn enter(&mut self, r: usize, c: usize, used: u32) {
        let letter = 1 << (self.board[r][c] - b'A');
        if used & letter != 0 || self.last_used[r][c] == used | letter {
            return;
        }
        self.last_used[r][c] = used | letter;

        self.walk.push((r, c));
        if self.walk.len() > self.longest.len() {
            self.longest = self.walk.clone();
        }
        for (nr, nc) in neighbours(r, c) {
            if nr < self.board.len() && nc < self.board[0].len() {
                self.enter(nr, nc, used | letter);
            }
        }
        self.walk.pop();
    }
}
