//! BOJ 1600: 말이 되고픈 원숭이
//! <https://www.acmicpc.net/problem/1600>
//!
//! A monkey steps to the four sides, and may jump like a knight K times. How few moves take it
//! across the grid?
//!
//! BFS over (cell, jumps used), with the record of 14442: a later arrival counts only if it has
//! used fewer jumps. Here the front is kept as one list for each number of jumps, and the lists
//! move in that order. So the best arrival at a cell always comes first, and the worse ones of
//! the same move never enter a list. O(cells × K).
//!
//! The exam version: `judge-data/p1600/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

const OPEN: u8 = 0;
const OBSTACLE: u8 = 1;
/// The frame round the grid is as thick as a jump is long.
const FRAME: usize = 2;
const MOST_STATES: usize = 50_000_000;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let jumps: u8 = input.int_in(0..=100)?;
    let (cols, rows) = input.size()?; // The width comes first here.
    let states = (rows * cols).saturating_mul(usize::from(jumps) + 1);
    input.require(states <= MOST_STATES, "cells × (K + 1) of at most 50,000,000", states)?;
    let grid = input.grid(rows, cols, OPEN..=OBSTACLE)?.padded(FRAME, OBSTACLE);
    let (start, goal) = (Pos::new(FRAME, FRAME), Pos::new(FRAME + rows - 1, FRAME + cols - 1));
    input.require(grid[start] == OPEN && grid[goal] == OPEN, "0 at the start and the goal", "1")?;

    match fewest_moves(&grid, start, goal, jumps) {
        Some(moves) => out.line(moves),
        None => out.line(-1),
    }
}

fn fewest_moves(grid: &Grid<u8>, start: Pos, goal: Pos, jumps: u8) -> Option<usize> {
    let index = |pos: Pos| pos.row * grid.cols() + pos.col;
    let offset = |dir: Dir| dir.down * grid.cols() as isize + dir.right;
    let (steps, leaps) = (Dir::FOUR.map(offset), Dir::KNIGHT.map(offset));
    // Each record starts at one jump too many. An obstacle's record of 0 cannot be beaten.
    let mut records = grid.map(|cell| if cell == OPEN { jumps + 1 } else { 0 });
    let records = records.cells_mut();

    let mut fronts = vec![Vec::new(); usize::from(jumps) + 1];
    fronts[0].push(index(start));
    records[index(start)] = 0;
    let mut next_fronts = vec![Vec::new(); fronts.len()];
    let mut moves = 0;
    while records[index(goal)] > jumps {
        if fronts.iter().all(Vec::is_empty) {
            return None;
        }
        for (used, arrivals) in next_fronts.iter_mut().enumerate() {
            arrivals.clear();
            arrive(&fronts[used], steps, used as u8, records, arrivals);
            if used > 0 {
                arrive(&fronts[used - 1], leaps, used as u8, records, arrivals);
            }
        }
        std::mem::swap(&mut fronts, &mut next_fronts);
        moves += 1;
    }
    Some(moves)
}

/// Lists each cell that is one of `offsets` from `front`, if `used` jumps beat its record.
fn arrive<const N: usize>(
    front: &[usize],
    offsets: [isize; N],
    used: u8,
    records: &mut [u8],
    arrivals: &mut Vec<usize>,
) {
    for at in front {
        for offset in offsets {
            let next = at.wrapping_add_signed(offset);
            if used < records[next] {
                records[next] = used;
                arrivals.push(next);
            }
        }
    }
}
