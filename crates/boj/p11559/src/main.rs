//! BOJ 11559: Puyo Puyo
//! <https://www.acmicpc.net/problem/11559>
//!
//! Groups of four or more puyos of one colour pop, and the rest fall. How many rounds?
//!
//! Simulation, with a flood fill to find each group. All groups of a round pop before anything
//! falls, and together they are one chain. O(cells) a round.
//!
//! The exam version: `judge-data/p11559/exam.py`.

use gridkit::{Grid, Input, Output, Result, Search};

const ROWS: usize = 12;
const COLS: usize = 6;
const EMPTY: u8 = b'.';
const SMALLEST_GROUP: usize = 4;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut field = input.letter_grid(ROWS, COLS, ".RGBPY")?;

    let mut chains = 0;
    while pop_groups(&mut field) {
        field.fall(EMPTY, &[]);
        chains += 1;
    }
    out.line(chains)
}

/// Removes every group that is large enough, and says whether there was one.
fn pop_groups(field: &mut Grid<u8>) -> bool {
    let mut search = Search::new(field);
    let mut popped = false;
    for start in field.positions() {
        if field[start] == EMPTY {
            continue;
        }
        let group = search.region(field, start, |a, b| a == b);
        if group.len() >= SMALLEST_GROUP {
            group.iter().for_each(|&puyo| field[puyo] = EMPTY);
            popped = true;
        }
    }
    popped
}
