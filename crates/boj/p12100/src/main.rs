//! BOJ 12100: 2048 (Easy)
//! <https://www.acmicpc.net/problem/12100>
//!
//! Play five moves of 2048, with no new tiles. How large can a tile get?
//!
//! Backtracking over the moves, with pruning. A move at most doubles the largest tile, so:
//!
//! - a board is dropped when even doubling on every move left would not beat the record;
//! - the last move need not be played. It helps only if two of the largest tiles face each other.
//!
//! That leaves at most 340 of the 1,364 moves, at O(N²) each. Only the push to the left is
//! written out, and turning the board gives the other three.
//!
//! The exam version: `judge-data/p12100/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Result};

const EMPTY: u16 = 0;
const MOVES: u32 = 5;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(1..=500)?;
    let board = input.grid_with(side, side, |input| {
        let tile = input.int_in(EMPTY..=1024)?;
        input.ensure(tile != 1 && tile.count_ones() <= 1, "0 or one of 2, 4, 8, ..., 1024")?;
        Ok(tile)
    })?;

    let mut record = 0;
    play(board, MOVES, &mut record);
    out.line(record)
}

/// Raises `record` to the largest tile that `moves` more moves can make.
fn play(mut board: Grid<u16>, moves: u32, record: &mut u16) {
    let largest = board.cells().iter().copied().fold(EMPTY, u16::max);
    *record = largest.max(*record);
    if largest << moves <= *record {
        return;
    }
    if moves > 1 {
        for _ in 0..4 {
            play(pushed_left(&board), moves - 1, record);
            board = board.rotated();
        }
    } else if can_merge(&board, largest) {
        *record = 2 * largest;
    }
}

fn pushed_left(board: &Grid<u16>) -> Grid<u16> {
    let mut pushed = Grid::filled(board.rows(), board.cols(), EMPTY);
    for row in 0..board.rows() {
        let packed = pushed.row_cells_mut(row);
        let mut len = 0;
        let mut unpaired = EMPTY; // The last tile packed, unless a merge made it.
        for &tile in board.row_cells(row).iter().filter(|&&tile| tile != EMPTY) {
            let merges = tile == unpaired;
            len += usize::from(!merges);
            (packed[len - 1], unpaired) = if merges { (2 * tile, EMPTY) } else { (tile, tile) };
        }
    }
    pushed
}

/// Whether two tiles of this value share a row or a column with only gaps between them.
fn can_merge(board: &Grid<u16>, tile: u16) -> bool {
    let next_tile =
        |pos, dir| board.ray(pos + dir, dir).map(|at| board[at]).find(|&next| next != EMPTY);
    let faces_its_equal =
        |pos| [Dir::RIGHT, Dir::DOWN].map(|dir| next_tile(pos, dir)).contains(&Some(tile));
    board.positions_of(tile).into_iter().any(faces_its_equal)
}
