//! CodeUp 6098: 성실한 개미
//! <https://codeup.kr/problem.php?id=6098>
//!
//! An ant goes right if it can and down if it cannot, until it eats or is stuck. Mark its trail.
//!
//! The exam version: `judge-data/p6098/exam.py`.

use gridkit::{Dir, Input, Output, Pos, Result};

const SIDE: usize = 10;
const HOME: Pos = Pos::new(1, 1);

const WALL: i8 = 1;
const FOOD: i8 = 2;
const TRAIL: i8 = 9;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut maze = input.grid(SIDE, SIDE, 0..=FOOD)?;
    if maze[HOME] == WALL {
        return Err(input.error("room for the ant at row 2, column 2", "a wall"));
    }

    let mut ant = Some(HOME);
    while let Some(pos) = ant {
        let mut ways = maze.neighbours_by(pos, &[Dir::RIGHT, Dir::DOWN]);
        ant = if maze[pos] == FOOD { None } else { ways.find(|&next| maze[next] != WALL) };
        maze[pos] = TRAIL;
    }
    out.table(&maze)
}
