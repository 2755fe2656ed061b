//! Sudoku boards, dug out of a random solution.

use super::reference::Search;
use super::Sudoku;
use crate::grids::board::{self, build, mirrored, transposed, Board};
use crate::grids::puzzle::Shape;
use crate::grids::shapes::scaled;
use crate::Rng;

/// Far below the promise, which Python could not keep within the time limit.
const EASY_CALLS: usize = 20_000;

pub const SHAPES: &[Shape<Sudoku>] = &[
    ("scattered", |rng, size| dug(rng, size, |_, _, _| 0)),
    ("blank-rows", |rng, size| dug(rng, size, |r, _, _| r)),
    ("blank-columns", |rng, size| dug(rng, size, |_, c, _| c)),
    ("blank-boxes", |rng, size| dug(rng, size, |r, c, _| r / 3 * 3 + c / 3)),
    ("missing-digits", |rng, size| dug(rng, size, |_, _, digit| digit - 1)),
];

fn shuffled(rng: &mut Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..9).collect();
    rng.shuffle(&mut order);
    order
}

fn solution(rng: &mut Rng) -> Board<i32> {
    // The three boxes on the diagonal share no row or column, so any digits fit there.
    let boxes = [shuffled(rng), shuffled(rng), shuffled(rng)];
    let digit = |r: usize, c: usize| boxes[r / 3][r % 3 * 3 + c % 3] as i32 + 1;
    let start = build((9, 9), |r, c| if r / 3 == c / 3 { digit(r, c) } else { 0 });
    let solved = Sudoku(start).solve().expect("three separate boxes can be completed");
    // Renamed, or the search would find its own first choices again without a wrong turn.
    let names = shuffled(rng);
    board::map(&solved, |digit| names[digit as usize - 1] as i32 + 1)
}

/// Easy from whichever corner, and in whichever direction, a program goes through the cells.
fn is_easy(board: &Board<i32>) -> bool {
    (0..8).all(|way| {
        let board = if way < 4 { board.clone() } else { transposed(board) };
        Search::new(mirrored(board, way), EASY_CALLS).fill(0)
    })
}

/// Blanks one `group` of cells after another (0 to 8, by row, column and digit), with some strays.
fn dug(rng: &mut Rng, size: usize, group: fn(usize, usize, usize) -> usize) -> Sudoku {
    let (solution, turns) = (solution(rng), shuffled(rng));
    let mut cells: Vec<_> = board::positions((9, 9)).collect();
    rng.shuffle(&mut cells);
    cells.sort_by_cached_key(|&(r, c)| {
        let stray = rng.below(9);
        let turn = turns[group(r, c, solution[r][c] as usize)];
        if rng.chance(15) {
            turn.min(stray)
        } else {
            turn
        }
    });

    let mut blanks = scaled(size, 1..=8) + size * 54 / 100;
    loop {
        let mut board = solution.clone();
        cells[..blanks].iter().for_each(|&(r, c)| board[r][c] = 0);
        if is_easy(&board) {
            return Sudoku(board);
        }
        blanks = blanks.saturating_sub(3);
    }
}
