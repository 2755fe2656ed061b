//! BOJ 17143: 낚시왕
//! <https://www.acmicpc.net/problem/17143>
//!
//! An angler takes the top shark of each column in turn, while the sharks swim to and fro and the
//! large eat the small. What is the total size of the catch?
//!
//! Unfold the bouncing. Give a shark that swims up or left a negative place, and every shark only
//! ever counts upwards, round a lap; its cell is the absolute value. In a lane of four cells:
//!
//! ```text
//! place  -3 -2 -1  0  1  2  then -3 again
//! cell    3  2  1  0  1  2
//! ```
//!
//! Whole laps are taken off the speed once, so a move is one addition and at most one subtraction.
//! The sharks move largest first, so one that finds its new cell taken is eaten, and no sizes are
//! compared. O(cols × sharks).
//!
//! The exam version: `judge-data/p17143/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Result};
use std::cmp::Reverse;

const HEADINGS: [Dir; 4] = [Dir::UP, Dir::DOWN, Dir::RIGHT, Dir::LEFT];
const WATER: u16 = 0;

struct Shark {
    size: u16,
    /// From `-reach` to `reach`, which are the same place.
    place: i16,
    /// Less than a lap.
    speed: i16,
    /// The steps from one end of its lane to the other: half a lap.
    reach: i16,
    /// Among the sea's cells, the index of the lane's first, and the distance to its second.
    lane: u16,
    stride: u16,
}

impl Shark {
    fn swim(&mut self) {
        let place = self.place + self.speed;
        self.place = if place < self.reach { place } else { place - 2 * self.reach };
    }

    fn cell(&self) -> usize {
        usize::from(self.lane + self.place.unsigned_abs() * self.stride)
    }
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [rows, cols] = input.ints_in(2..=250)?;
    let mut sea = Grid::filled(rows, cols, WATER); // The size of the shark in each cell.
    let count = input.int_in(0..=rows * cols)?;
    let mut sharks = input.list_with(count, |input| read_shark(input, &mut sea))?;
    sharks.sort_unstable_by_key(|shark| Reverse(shark.size));
    let distinct = sharks.windows(2).all(|pair| pair[0].size != pair[1].size);
    input.require(distinct, "sharks of different sizes", "two of the same")?;

    let mut total = 0;
    for col in 0..cols {
        total += u32::from(catch(&sea, &mut sharks, col));
        move_sharks(sea.cells_mut(), &mut sharks);
    }
    out.line(total)
}

fn read_shark(input: &mut Input, sea: &mut Grid<u16>) -> Result<Shark> {
    let pos = input.position_on(sea)?;
    input.require(sea[pos] == WATER, "one shark in a cell", "a second")?;
    let speed = input.int_in(0..=i32::MAX)?;
    let heading = HEADINGS[input.int_in(1..=4_usize)? - 1];
    let size = input.int_in(1..=u16::MAX)?;
    sea[pos] = size;

    let (along, length, lane, stride) = match heading.right {
        0 => (pos.row, sea.rows(), pos.col, sea.cols()),
        _ => (pos.col, sea.cols(), pos.row * sea.cols(), 1),
    };
    let place = along as i16 * (heading.down + heading.right) as i16;
    let reach = length as i16 - 1;
    let speed = (speed % i32::from(2 * reach)) as i16;
    Ok(Shark { size, place, speed, reach, lane: lane as u16, stride: stride as u16 })
}

/// Takes the top shark out of a column, and gives its size, or 0.
fn catch(sea: &Grid<u16>, sharks: &mut Vec<Shark>, col: usize) -> u16 {
    let mut column = sea.cells()[col..].iter().step_by(sea.cols());
    let Some(&size) = column.find(|&&size| size != WATER) else { return 0 };
    sharks.remove(sharks.partition_point(|shark| shark.size > size)).size
}

fn move_sharks(sea: &mut [u16], sharks: &mut Vec<Shark>) {
    sea.fill(WATER);
    sharks.retain_mut(|shark| {
        shark.swim();
        let survives = sea[shark.cell()] == WATER;
        if survives {
            sea[shark.cell()] = shark.size;
        }
        survives
    });
}
