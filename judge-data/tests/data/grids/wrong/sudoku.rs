//! Sudoku, with faults.

use super::super::numbers;
use super::{printed, rows_of, Fault};

struct Search<'a> {
    board: Vec<i32>,
    /// The other cells that each cell must differ from.
    peers: Vec<Vec<usize>>,
    fewest_first: bool,
    fault: &'a Fault,
    guesses_left: usize,
    solutions: Vec<Vec<i32>>,
}

impl<'a> Search<'a> {
    fn new(board: &[i32], fewest_first: bool, guesses_left: usize, fault: &'a Fault) -> Self {
        let (rows, cols) = (!fault.is("rows unchecked"), !fault.is("columns unchecked"));
        let box_of: fn(usize) -> usize = |cell| cell / 27 * 3 + cell % 9 / 3;
        let box_of = fault.or(box_of, "boxes unchecked", |cell| cell);
        let box_of = fault.or(box_of, "box index r / 3 + c / 3", |cell| cell / 27 + cell % 9 / 3);
        let box_of =
            fault.or(box_of, "box index r % 3 * 3 + c % 3", |cell| cell / 9 % 3 * 3 + cell % 3);
        let end = fault.or(81, "the last cell is never compared", 80);
        let peers = |a: usize| {
            let shares = |&b: &usize| {
                (rows && a / 9 == b / 9) || (cols && a % 9 == b % 9) || box_of(a) == box_of(b)
            };
            (0..end).filter(|&b| b != a).filter(shares).collect()
        };
        let (board, peers) = (board.to_vec(), (0..81).map(peers).collect());
        Self { board, peers, fewest_first, fault, guesses_left, solutions: Vec::new() }
    }

    /// Bit d is set if the cell may take d.
    fn candidates(&self, cell: usize) -> u32 {
        let mut digits = 0b11_1111_1110;
        for &peer in self.peers[cell].as_slice() {
            digits &= !(1 << self.board[peer]);
        }
        digits
    }

    fn fill(&mut self) {
        let fault = self.fault;
        let mut blanks = (0..fault.or(81, "stops before the last cell", 80))
            .filter(|&cell| self.board[cell] == 0);
        let blank = match self.fewest_first {
            true => blanks.min_by_key(|&cell| self.candidates(cell).count_ones()),
            false => blanks.next(),
        };
        let Some(cell) = blank else { return self.solutions.push(self.board.clone()) };
        let digits = self.candidates(cell);
        if digits.count_ones() > 1 && fault.is("never guesses") {
            return;
        }
        for digit in (1..=fault.or(9, "never tries 9", 8)).filter(|digit| digits >> digit & 1 == 1)
        {
            if self.guesses_left == 0 || self.solutions.len() == fault.or(1, "searches on", 2) {
                return;
            }
            self.guesses_left -= 1;
            self.board[cell] = digit;
            self.fill();
            if fault.is("never goes back") {
                return;
            }
        }
        self.board[cell] = fault.or(0, "a digit is not undone", self.board[cell]);
    }
}

/// How many digits backtracking places, up to `most`.
pub fn guesses(board: &[i32], fewest_first: bool, most: usize) -> usize {
    let mut search = Search::new(board, fewest_first, most, &Fault::Only(""));
    search.fill();
    most - search.guesses_left
}

pub fn solve(input: &str, fault: &Fault) -> Option<String> {
    let mut board = numbers(input);
    let blanks = board.iter().filter(|&&digit| digit == 0).count();
    let room = fault.or(0..=81, "room for 64 blanks", 0..=64);
    let room = fault.or(room, "room for 80 blanks", 0..=80);
    if !room.contains(&blanks) {
        return None;
    }
    board[0] = fault.or(board[0], "the first given is overwritten", 0);
    // A fault that only shows after a wrong guess needs the method that guesses most.
    let in_order = ["a digit is not undone", "never goes back", "gives up early"];
    let fewest_first = !in_order.iter().any(|name| fault.is(name));
    let mut search =
        Search::new(&board, fewest_first, fault.or(100_000, "gives up early", 50_000), fault);
    search.fill();
    let text: String =
        search.solutions.iter().flat_map(|board| printed(&rows_of(board, 9))).collect();
    Some(fault.or(text.clone(), "no spaces", text.replace(' ', "")))
}
