//! BOJ 17143: 낚시왕
//! <https://www.acmicpc.net/problem/17143>
//!
//! An angler takes the top shark of each column in turn, while the sharks swim to and fro and the
//! large eat the small. What is the total size of the catch?
//!
//! Simulation. In a lane of n cells a shark is back where it was, facing the same way, after
//! 2(n - 1) steps. With whole laps taken off its speed, it meets a wall at most twice a second, and
//! each time the rest of its way is mirrored. O(cols × (sharks + cells)).
//!
//! The exam version: `judge-data/p17143/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

const HEADINGS: [Dir; 4] = [Dir::UP, Dir::DOWN, Dir::RIGHT, Dir::LEFT];
const WATER: u16 = 0;

/// For each cell, the size of the shark in it.
type Sea = Grid<u16>;

struct Shark {
    pos: Pos,
    /// How far it swims in a second: less than a lap.
    velocity: Dir,
    size: u16,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [rows, cols] = input.ints_in(2..=250)?;
    let mut sea = Grid::filled(rows, cols, WATER);
    let count = input.int_in(0..=rows * cols)?;
    let mut sharks = input.list_with(count, |input| read_shark(input, &mut sea))?;
    let mut size_taken = vec![false; 1 << u16::BITS];
    for shark in &sharks {
        let twin = std::mem::replace(&mut size_taken[usize::from(shark.size)], true);
        input.require(!twin, "sharks of different sizes", "two of the same")?;
    }

    let mut total = 0;
    for col in 0..cols {
        if let Some(top) = sea.ray(Pos::new(0, col), Dir::DOWN).find(|&pos| sea[pos] != WATER) {
            total += u32::from(sea[top]);
            sea[top] = WATER;
        }
        sharks.retain(|shark| sea[shark.pos] == shark.size); // The rest are caught or eaten.
        move_sharks(&mut sea, &mut sharks);
    }
    out.line(total)
}

fn read_shark(input: &mut Input, sea: &mut Sea) -> Result<Shark> {
    let pos = input.position_on(sea)?;
    input.require(sea[pos] == WATER, "one shark in a cell", "a second")?;
    let speed = input.int_in(0..=isize::MAX)?;
    let heading = HEADINGS[input.int_in(1..=4_usize)? - 1];
    let size = input.int_in(1..=u16::MAX)?;
    sea[pos] = size;

    let lane = if heading.right == 0 { sea.rows() } else { sea.cols() } as isize;
    Ok(Shark { pos, velocity: heading.times(speed % (2 * (lane - 1))), size })
}

/// Where several sharks end in one cell, the sea shows the largest.
fn move_sharks(sea: &mut Sea, sharks: &mut [Shark]) {
    sea.cells_mut().fill(WATER);
    for Shark { pos, velocity, size } in sharks {
        pos.row = swim(pos.row, &mut velocity.down, sea.rows());
        pos.col = swim(pos.col, &mut velocity.right, sea.cols());
        sea[*pos] = sea[*pos].max(*size);
    }
}

/// The place after a second in a lane of `length` cells. A wall turns `velocity` round.
fn swim(from: usize, velocity: &mut isize, length: usize) -> usize {
    let (mut place, last) = (from as isize + *velocity, length as isize - 1);
    while place < 0 || place > last {
        place = if place < 0 { -place } else { 2 * last - place };
        *velocity = -*velocity;
    }
    place as usize
}
