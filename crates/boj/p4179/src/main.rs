//! BOJ 4179: 불!
//! <https://www.acmicpc.net/problem/4179>
//!
//! Fire spreads through a maze, one cell a minute. How soon can Jihun get out ahead of it?
//!
//! Two BFS fronts take turns, level by level, the fire first. Whichever gets to a cell first
//! takes it for good. That is right for the fire too: if it follows Jihun through a cell, it
//! stays behind him wherever he can go from there. So both searches together visit each cell
//! once, and need no table of times. O(cells).
//!
//! As in 7569, a cell is an index into a flat array with a frame; here the frame is the way out.
//!
//! The exam version: `judge-data/p4179/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};

const FLOOR: u8 = b'.';
const TAKEN: u8 = b'#';
const JIHUN: u8 = b'J';
const FIRE: u8 = b'F';
const OUTSIDE: u8 = b' ';

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    let mut maze = input.letter_grid(rows, cols, "#.JF")?.padded(1, OUTSIDE);
    let start = input.exactly_one(&maze, JIHUN, "J")?;

    match escape(&mut maze, start) {
        Some(minutes) => out.line(minutes),
        None => out.line("IMPOSSIBLE"),
    }
}

fn escape(maze: &mut Grid<u8>, start: Pos) -> Option<usize> {
    let width = maze.cols();
    let index = |pos: Pos| pos.row * width + pos.col;
    let mut fire: Vec<_> = maze.positions_of(FIRE).into_iter().map(index).collect();
    let mut jihun = vec![index(start)];
    let mut minutes = 0;
    while !jihun.is_empty() {
        minutes += 1;
        advance(&mut fire, maze.cells_mut(), width);
        if advance(&mut jihun, maze.cells_mut(), width) {
            return Some(minutes);
        }
    }
    None
}

/// Moves `front` on to the floor beside it, and says whether it could step outside.
fn advance(front: &mut Vec<usize>, maze: &mut [u8], width: usize) -> bool {
    let (old, mut gets_out) = (front.len(), false);
    for index in 0..old {
        let at = front[index];
        for next in [at - 1, at + 1, at - width, at + width] {
            gets_out |= maze[next] == OUTSIDE;
            if maze[next] == FLOOR {
                maze[next] = TAKEN;
                front.push(next);
            }
        }
    }
    front.drain(..old);
    gets_out
}
