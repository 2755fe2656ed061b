//! BOJ 14503: 로봇 청소기
//! <https://www.acmicpc.net/problem/14503>
//!
//! A robot turns left to find dirty floor, and backs up when there is none beside it.
//! How many cells has it cleaned when it backs into a wall?
//!
//! Simulation, one move at a time. Cleaned floor gets a mark of its own, because the robot
//! may back onto it but not into a wall. A flood fill would be wrong: the robot can halt
//! with dirty floor still in reach.
//!
//! The exam version: `judge-data/p14503/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

const DIRTY: u8 = 0;
const WALL: u8 = 1;
const CLEAN: u8 = 2;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    let robot = input.position(rows, cols, 0)?;
    let heading = Dir::FOUR[input.int_in(0..=3_usize)?]; // North, east, south, west.
    let mut room = input.grid(rows, cols, DIRTY..=WALL)?;
    let closed = room.positions().all(|pos| room[pos] == WALL || !room.on_border(pos));
    input.require(closed, "walls all round the room", "a gap")?;
    input.require(room[robot] == DIRTY, "floor under the robot", "a wall")?;

    clean(&mut room, robot, heading);
    out.line(room.count(CLEAN))
}

/// Runs the robot until it halts.
fn clean(room: &mut Grid<u8>, mut robot: Pos, mut heading: Dir) {
    loop {
        room[robot] = CLEAN;
        let behind = robot + heading.reversed();
        if Dir::FOUR.iter().any(|&side| room[robot + side] == DIRTY) {
            heading = heading.turned_left(); // Even if the cell ahead is dirty.
            if room[robot + heading] == DIRTY {
                robot = robot + heading;
            }
        } else if room[behind] == WALL {
            return;
        } else {
            robot = behind;
        }
    }
}
