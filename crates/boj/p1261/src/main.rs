//! BOJ 1261: 알고스팟
//! <https://www.acmicpc.net/problem/1261>
//!
//! How few walls must be broken to get from the top left of a maze to its bottom right?
//!
//! A step into a wall costs 1 and any other step nothing, so the queue of 2178 no longer hands
//! out the cheapest cell first. 0-1 BFS mends that with a deque: a cell reached for free goes to
//! the front, and one behind a wall to the back. It does the work of Dijkstra's algorithm
//! without a heap. O(cells).
//!
//! The exam version: `judge-data/p1261/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};
use std::collections::VecDeque;

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const START: Pos = Pos::new(0, 0);
const UNSEEN: u32 = u32::MAX;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (cols, rows) = input.size()?; // The width comes first here.
    let maze = input.digit_grid(rows, cols, EMPTY..=WALL)?;
    let goal = Pos::new(rows - 1, cols - 1);
    input.require(
        maze[START] == EMPTY && maze[goal] == EMPTY,
        "0 at the start and the goal",
        "1",
    )?;

    out.line(fewest_walls(&maze)[goal])
}

/// For each cell, the walls to break on the way there.
fn fewest_walls(maze: &Grid<u8>) -> Grid<u32> {
    let mut broken = Grid::filled(maze.rows(), maze.cols(), UNSEEN);
    broken[START] = 0;
    let mut deque = VecDeque::from([START]);
    while let Some(pos) = deque.pop_front() {
        for next in maze.neighbours(pos) {
            // A cell costs the same from every side, so the first way into it is the cheapest.
            if broken[next] != UNSEEN {
                continue;
            }
            if maze[next] == WALL {
                broken[next] = broken[pos] + 1;
                deque.push_back(next);
            } else {
                broken[next] = broken[pos];
                deque.push_front(next);
            }
        }
    }
    broken
}
