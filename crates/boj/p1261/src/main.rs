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

use gridkit::{zero_one_bfs, Grid, Input, Output, Pos, Result};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const START: Pos = Pos::new(0, 0);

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

    out.line(fewest_walls(&maze, goal))
}

fn fewest_walls(maze: &Grid<u8>, goal: Pos) -> usize {
    let moves = |pos| maze.neighbours(pos).map(|next| (next, usize::from(maze[next] == WALL)));
    let mut rooms = zero_one_bfs(Pos::new(maze.rows(), maze.cols()), [START], moves);
    let (_, walls) = rooms.find(|&(pos, _)| pos == goal).expect("any wall can be broken");
    walls
}
