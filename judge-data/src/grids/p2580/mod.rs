//! BOJ 2580, Sudoku.

mod generate;
mod reference;

use super::board::{self, mirrored, positions, transposed, Board};
use super::puzzle::{promise, Puzzle, Shape};
use super::reader::Reader;
use super::replay::{counted, Paint, Recorder};
use super::shrink::{self, Candidates};
use super::{Checker, Error};
use reference::Search;

/// The problem promises that the reference finishes before this call.
const PROMISED_CALLS: usize = 10_000_000;

pub struct Sudoku(Board<i32>);

/// Says, cell by cell, whether a digit is new to its row, its column and its box.
fn newcomers() -> impl FnMut(usize, usize, i32) -> bool {
    let mut held = [[false; 10]; 27];
    move |r, c, digit| {
        let is_new = |unit: usize| !std::mem::replace(&mut held[unit][digit as usize], true);
        matches!(digit, 1..=9) && [r, 9 + c, 18 + r / 3 * 3 + c / 3].into_iter().all(is_new)
    }
}

fn check(input: &str, output: &str) -> Result<(), Error> {
    let Sudoku(given) = Sudoku::read(&mut Reader::new(input))?;
    let mut is_new = newcomers();
    let what = "a digit from 1 to 9 that its row, column and box do not have yet";
    let solved = Reader::new(output).numbers((9, 9), what, &mut is_new)?;
    for (r, c) in positions((9, 9)).filter(|&(r, c)| given[r][c] != 0) {
        let (given, found, row, col) = (given[r][c], solved[r][c], r + 1, c + 1);
        let changed = format!("row {row}, column {col}: expected the given {given}, found {found}");
        promise(given == found, &changed)?;
    }
    // As for every problem, only CRLF and blanks at the end of a line or of the output are forgiven.
    let lines = output.trim_end().lines().map(str::trim_end);
    let laid_out = lines.eq(board::spaced(&solved).lines());
    promise(laid_out, "expected nine lines of nine digits with one space between them, and no more")
}

impl Sudoku {
    /// A board that stalls the reference is nearly always easy from another corner. So try it all
    /// eight ways round, with more patience each time.
    fn solve(&self) -> Result<Board<i32>, Error> {
        for calls in [PROMISED_CALLS / 100, PROMISED_CALLS / 10, PROMISED_CALLS * 2] {
            for way in 0..8 {
                let turn =
                    |board: &Board<i32>| if way < 4 { board.clone() } else { transposed(board) };
                let mut search = Search::new(mirrored(turn(&self.0), way), calls);
                if search.fill(0) {
                    return Ok(turn(&mirrored(search.board, way)));
                }
                promise(search.calls_left == 0, "the board has no solution")?;
            }
        }
        Err(Error("plain backtracking gave up on this board; it may have no solution".to_owned()))
    }
}

impl Puzzle for Sudoku {
    const SHAPES: &'static [Shape<Self>] = generate::SHAPES;
    const SIZES: &'static [usize] = &[25, 55, 75, 88, 100];
    const CHECKER: Option<Checker> = Some(check);

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let mut is_new = newcomers();
        let what = "0, or a digit that its row, column and box do not have yet,";
        reader.numbers((9, 9), what, |r, c, digit| digit == 0 || is_new(r, c, digit)).map(Self)
    }

    fn text(&self) -> String {
        board::spaced(&self.0)
    }

    fn validate(&self) -> Result<(), Error> {
        let mut search = Search::new(self.0.clone(), PROMISED_CALLS);
        let solved = search.fill(0);
        let slow = "backtracking in reading order must take fewer than 10,000,000 calls";
        promise(search.calls_left > 0, slow)?;
        promise(solved, "the board has no solution")
    }

    fn answer(&self) -> Result<String, Error> {
        Ok(board::spaced(&self.solve()?))
    }

    fn smaller(&self) -> Candidates<Self> {
        let solution = self.solve().unwrap_or_else(|_| self.0.clone());
        Box::new(shrink::plainer_blocks(&self.0, move |r, c, _| solution[r][c]).map(Self))
    }

    fn record(&self) -> Result<Recorder, Error> {
        let solution = self.solve()?;
        let found = |digit| Paint::Blue.number(digit as usize);
        let tile = |digit| match digit {
            0 => Paint::Blank.plain(),
            _ => Paint::Wall.number(digit as usize).faint(),
        };
        let legend = [(tile(5), "given"), (tile(0), "blank"), (found(5), "filled in")];
        let blanks = counted(board::count(&self.0, 0), "blank", "blanks");
        let mut film =
            Recorder::new(board::map(&self.0, tile), &legend, format!("{blanks} to fill"));
        film.rule_boxes(3);

        for (r, c) in positions((9, 9)).filter(|&(r, c)| self.0[r][c] == 0) {
            film.set((r, c), found(solution[r][c]));
            film.step(format!("row {}, column {} takes {}", r + 1, c + 1, solution[r][c]));
        }
        film.step("every row, column and box holds 1 to 9".to_owned());
        Ok(film)
    }
}
