//! BOJ 2178: 미로 탐색
//! <https://www.acmicpc.net/problem/2178>
//!
//! How many cells are on the shortest walk from the top left of a maze to its bottom right?
//!
//! Breadth-first search (BFS). A queue hands out cells in the order in which they were found,
//! so all cells at one distance come before any that is farther. The first walk to reach a cell
//! is therefore a shortest one, and no cell needs a second look. O(cells).
//!
//! ```text
//! 1 # 7 8
//! 2 # 6 #    Each open cell is one more than the neighbour that found it.
//! 3 4 5 6
//! ```
//!
//! The exam version: `judge-data/p2178/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};
use std::collections::VecDeque;

const BLOCKED: u8 = 0;
const OPEN: u8 = 1;
const START: Pos = Pos::new(0, 0);

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    let maze = input.digit_grid(rows, cols, BLOCKED..=OPEN)?;
    input.require(maze[START] == OPEN, "1 at the top left", "0")?;

    match shortest_walk(&maze, Pos::new(rows - 1, cols - 1)) {
        Some(cells) => out.line(cells),
        None => Err(input.error("a way to the bottom right", "none")),
    }
}

/// The number of cells on it, both ends included.
fn shortest_walk(maze: &Grid<u8>, goal: Pos) -> Option<usize> {
    let mut seen = Grid::filled(maze.rows(), maze.cols(), false);
    seen[START] = true;
    let mut queue = VecDeque::from([(START, 1)]);
    while let Some((pos, cells)) = queue.pop_front() {
        if pos == goal {
            return Some(cells);
        }
        for next in maze.neighbours(pos) {
            if maze[next] == OPEN && !seen[next] {
                // Mark it as it enters the queue, not as it leaves, or it enters many times.
                seen[next] = true;
                queue.push_back((next, cells + 1));
            }
        }
    }
    None
}
