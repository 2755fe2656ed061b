//! BOJ 14442: 벽 부수고 이동하기 2
//! <https://www.acmicpc.net/problem/14442>
//!
//! How many cells are on the shortest walk across a map, if it may break through K walls?
//!
//! BFS over (cell, walls broken), as in 2206, but without a table of all K + 1 states of each
//! cell. BFS reaches a cell in order of distance, so a later walk is worth following only if it
//! has broken fewer walls than every earlier one. One number a cell, that record, is enough.
//! O(cells × K) time at worst, and O(cells) memory.
//!
//! The exam version: `judge-data/p14442/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};

const FLOOR: u8 = 0;
const WALL: u8 = 1;
const MOST_STATES: usize = 50_000_000;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    let breaks: u8 = input.int_in(0..=100)?;
    let states = (rows * cols).saturating_mul(usize::from(breaks) + 1);
    input.require(states <= MOST_STATES, "cells × (K + 1) of at most 50,000,000", states)?;
    let walls = input.digit_grid(rows, cols, FLOOR..=WALL)?;
    let ends = [walls[Pos::new(0, 0)], walls[Pos::new(rows - 1, cols - 1)]];
    input.require(ends == [FLOOR; 2], "0 at both ends of the walk", "1")?;

    match shortest_walk(&walls, breaks) {
        Some(cells) => out.line(cells),
        None => out.line(-1),
    }
}

fn shortest_walk(walls: &Grid<u8>, breaks: u8) -> Option<usize> {
    // Each record starts at one break too many. The frame's record of 0 cannot be beaten.
    let mut records = walls.map(|_| breaks + 1).padded(1, 0);
    let width = records.cols();
    let (start, goal) = (width + 1, walls.rows() * width + walls.cols());
    let walls = walls.padded(1, WALL);
    let (walls, records) = (walls.cells(), records.cells_mut());

    records[start] = 0;
    let (mut front, mut next_front) = (vec![(start, 0)], Vec::new());
    let mut cells = 1;
    while records[goal] > breaks {
        if front.is_empty() {
            return None;
        }
        for (at, broken) in front.drain(..) {
            for next in [at - 1, at + 1, at - width, at + width] {
                let broken = broken + walls[next];
                if broken < records[next] {
                    records[next] = broken;
                    next_front.push((next, broken));
                }
            }
        }
        // An arrival that was beaten in the same step is worth nothing.
        next_front.retain(|&(at, broken)| broken == records[at]);
        std::mem::swap(&mut front, &mut next_front);
        cells += 1;
    }
    Some(cells)
}
