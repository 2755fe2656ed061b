//! Backtracking on a sudoku.

use super::{BLANK, NEVER_TRIES_9, SEARCHES_ON, SIZE, SKIPS_BOXES, SKIPS_COLUMNS, WRONG_BOX};
use crate::error::Error;
use crate::model::*;

/// The problem promises that backtracking in reading order ends before this call.
pub const PROMISED_CALLS: usize = 10_000_000;
/// The shapes stay far below it. Stored boards have the weight of the real cases.
const EASY_CALLS: usize = 20_000;

/// A board that stalls the search is nearly always easy from another corner. So try it all eight
/// ways round, with more patience each time.
pub fn solutions(board: &Board<i32>, run: &Run) -> Result<Vec<Board<i32>>> {
    for calls in [PROMISED_CALLS / 100, PROMISED_CALLS / 10, PROMISED_CALLS * 2] {
        for way in 0..8 {
            if let Some(found) =
                Search::new(&turned(board, way).mirrored(way), run).within(calls)?
            {
                // A mistaken search that finds nothing prints nothing.
                promise(!found.is_empty() || !run.is_right(), "the board has no solution")?;
                return Ok(found.iter().map(|board| turned(&board.mirrored(way), way)).collect());
            }
        }
    }
    Err(Error("plain backtracking gave up on this board; it may have no solution".to_owned()))
}

/// Backtracking that leaves its digits behind, where they bar the `blanks` before them.
pub fn fill_for_good(board: &mut Board<i32>, blanks: &[Pos], run: &Run) -> Result<bool> {
    run.step()?;
    let Some((&pos, rest)) = blanks.split_first() else { return Ok(true) };
    let candidates = Search::new(board, run).candidates(pos);
    for digit in (1..=9).filter(|digit| candidates >> digit & 1 == 1) {
        board[pos] = digit;
        if fill_for_good(board, rest, run)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn turned(board: &Board<i32>, way: usize) -> Board<i32> {
    [Board::clone, Board::transposed][way / 4](board)
}

/// Backtracking in reading order, smallest digit first.
pub struct Search<'a> {
    board: Board<i32>,
    run: &'a Run,
    /// For each row, column and box: bit d is set if it holds the digit d.
    held: [u16; 27],
    calls_left: usize,
    found: Vec<Board<i32>>,
}

impl<'a> Search<'a> {
    pub fn new(given: &Board<i32>, run: &'a Run) -> Self {
        let mut search =
            Self { board: given.clone(), run, held: [0; 27], calls_left: 0, found: Vec::new() };
        SIZE.positions().for_each(|pos| search.place(pos, given[pos]));
        search
    }

    /// The solutions that it stops at, or `None` if it would take so many `calls`.
    pub fn within(mut self, calls: usize) -> Result<Option<Vec<Board<i32>>>> {
        self.calls_left = calls;
        self.fill(0)?;
        Ok((self.calls_left > 0).then_some(self.found))
    }

    /// Fills the blanks from `cell` (0 to 80) on, and says whether the search is over.
    fn fill(&mut self, cell: i32) -> Result<bool> {
        self.run.step()?;
        self.calls_left -= 1;
        let pos = Pos(cell / 9, cell % 9);
        if self.calls_left == 0 {
            return Ok(true);
        } else if cell == 81 {
            self.found.push(self.board.clone());
            return Ok(!self.run.makes(SEARCHES_ON));
        } else if self.board[pos] != BLANK {
            return self.fill(cell + 1);
        }
        let (held, candidates) = (self.held, self.candidates(pos));
        for digit in 1..self.run.or(10, NEVER_TRIES_9, 9) {
            if candidates >> digit & 1 == 1 {
                self.place(pos, digit);
                if self.fill(cell + 1)? {
                    return Ok(true);
                }
                (self.board[pos], self.held) = (BLANK, held);
            }
        }
        Ok(false)
    }

    pub fn singles(mut self) -> Board<i32> {
        let is_single = |search: &Self, pos| search.candidates(pos).count_ones() == 1;
        while let Some(pos) = self.board.all(BLANK).into_iter().find(|&pos| is_single(&self, pos)) {
            self.place(pos, self.candidates(pos).ilog2() as i32);
        }
        self.board
    }

    fn candidates(&self, pos: Pos) -> u16 {
        let [row, col, square] = self.units(pos);
        0b11_1111_1110 & !(self.held[row] | self.held[col] | self.held[square])
    }

    fn place(&mut self, pos: Pos, digit: i32) {
        self.board[pos] = digit;
        for unit in self.units(pos) {
            self.held[unit] |= 1 << digit;
        }
    }

    /// Where `held` has the row, column and box of a cell. A skipped one checks the row again.
    fn units(&self, Pos(row, col): Pos) -> [usize; 3] {
        let (run, row, col) = (self.run, row as usize, col as usize);
        let square = 18 + row / 3 * run.or(3, WRONG_BOX, 1) + col / 3;
        [row, run.or(9 + col, SKIPS_COLUMNS, row), run.or(square, SKIPS_BOXES, row)]
    }
}

/// Blanks each digit that its row, column or box already has.
pub fn unclash(board: &mut Board<i32>, _: &mut Rng) {
    let run = Run::default();
    let mut search = Search::new(&Board::new(SIZE, BLANK), &run);
    for pos in SIZE.positions().filter(|&pos| board[pos] != BLANK) {
        if search.candidates(pos) >> board[pos] & 1 == 1 {
            search.place(pos, board[pos]);
        }
    }
    *board = search.board;
}

/// Easy from whichever corner, and in whichever direction, a program goes through the cells.
pub fn is_easy(board: &Board<i32>) -> bool {
    let run = Run::default();
    let search = |way| Search::new(&turned(board, way).mirrored(way), &run);
    (0..8).all(|way| matches!(search(way).within(EASY_CALLS), Ok(Some(_))))
}
