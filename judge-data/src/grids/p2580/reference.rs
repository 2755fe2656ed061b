//! BOJ 2580 as in an exam: backtracking. Go through the cells in reading order, try each digit that
//! its row, column and box still lack, and take it back if the rest cannot be filled.
//!
//! The problem promises that exactly this search needs fewer than ten million calls.

use crate::grids::board::Board;

pub struct Search {
    pub board: Board<i32>,
    /// Bit d is set if that row, column or box holds the digit d.
    rows: [u16; 9],
    cols: [u16; 9],
    boxes: [u16; 9],
    /// Only for checking the promise: the search fails when this reaches 0.
    pub calls_left: usize,
}

impl Search {
    /// The given digits must not clash.
    pub fn new(board: Board<i32>, calls_left: usize) -> Self {
        let mut search = Self { board, rows: [0; 9], cols: [0; 9], boxes: [0; 9], calls_left };
        for r in 0..9 {
            for c in 0..9 {
                if search.board[r][c] != 0 {
                    search.toggle(r, c, search.board[r][c]);
                }
            }
        }
        search
    }

    /// Fills the blanks from `cell` (0 to 80) on, and says whether that worked.
    pub fn fill(&mut self, cell: usize) -> bool {
        self.calls_left = self.calls_left.saturating_sub(1);
        if self.calls_left == 0 {
            return false;
        }
        if cell == 81 {
            return true;
        }
        let (r, c) = (cell / 9, cell % 9);
        if self.board[r][c] != 0 {
            return self.fill(cell + 1);
        }

        let taken = self.rows[r] | self.cols[c] | self.boxes[r / 3 * 3 + c / 3];
        for digit in 1..10 {
            if taken & (1 << digit) == 0 {
                self.board[r][c] = digit;
                self.toggle(r, c, digit);
                if self.fill(cell + 1) {
                    return true; // One solution is enough.
                }
                self.toggle(r, c, digit);
                self.board[r][c] = 0;
            }
        }
        false
    }

    fn toggle(&mut self, r: usize, c: usize, digit: i32) {
        self.rows[r] ^= 1 << digit;
        self.cols[c] ^= 1 << digit;
        self.boxes[r / 3 * 3 + c / 3] ^= 1 << digit;
    }
}
