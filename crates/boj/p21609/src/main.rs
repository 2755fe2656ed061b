//! BOJ 21609: 상어 중학교
//! <https://www.acmicpc.net/problem/21609>
//!
//! Remove the best group of blocks, let the rest fall, turn the board, and repeat. What score?
//!
//! Simulation with flood fill. The colours are searched one at a time, each with fresh marks, so
//! that all of them can use the same rainbows. A scan in reading order meets every group first at
//! its anchor, and the tie-breaks are the order of the fields of `Group`.
//! Do 11559 first, which has the groups and the gravity without the rest.
//!
//! The exam version: `judge-data/p21609/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result, Search};

const EMPTY: i8 = -2;
const BLACK: i8 = -1;
const RAINBOW: i8 = 0;

/// The greater group is the one to remove.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    blocks: usize,
    rainbows: usize,
    anchor: Pos,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(1..=100)?;
    let colours = input.int_in(1..=20)?;
    let mut board = input.grid(side, side, BLACK..=colours)?;

    let mut search = Search::new(&board);
    let mut score = 0;
    while let Some(group) = best_group(&board, colours, &mut search) {
        search.forget();
        for &pos in blocks_from(group.anchor, &board, &mut search) {
            board[pos] = EMPTY;
        }
        score += group.blocks * group.blocks;
        board.fall(EMPTY, &[BLACK]);
        board = board.rotated_left();
        board.fall(EMPTY, &[BLACK]);
    }
    out.line(score)
}

fn best_group(board: &Grid<i8>, colours: i8, search: &mut Search) -> Option<Group> {
    let mut best = None;
    for colour in 1..=colours {
        search.forget();
        for anchor in board.positions_of(colour) {
            let blocks = blocks_from(anchor, board, search);
            if blocks.len() >= 2 {
                let rainbows = blocks.iter().filter(|&&pos| board[pos] == RAINBOW).count();
                best = best.max(Some(Group { blocks: blocks.len(), rainbows, anchor }));
            }
        }
    }
    best
}

/// The blocks joined to a plain one, or none if the search has had them already.
fn blocks_from<'a>(plain: Pos, board: &Grid<i8>, search: &'a mut Search) -> &'a [Pos] {
    let colour = board[plain];
    search.flood_fill(plain, &Dir::FOUR, |pos| board[pos] == colour || board[pos] == RAINBOW)
}
