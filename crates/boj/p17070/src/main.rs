//! BOJ 17070: 파이프 옮기기 1
//! <https://www.acmicpc.net/problem/17070>
//!
//! A pipe is pushed right, down or diagonally, and turns by 45° at most. In how many ways can
//! its head reach the bottom right?
//!
//! Dynamic programming. A search would list the ways one by one, but what the pipe can do next
//! depends only on its head and on how it lies. So count the ways to each of those states. Every
//! move goes right or down, so in reading order the counts that a cell needs are ready. O(cells).
//!
//! The exam version: `judge-data/p17070/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const TAIL: Pos = Pos::new(0, 0);
const HEAD: Pos = Pos::new(0, 1);
/// Up to this side, every count fits in 64 bits.
const LONGEST_SIDE: usize = 32;

/// The ways to bring the head to one cell, by how the pipe then lies.
#[derive(Clone, Copy, Default)]
struct Ways {
    horizontal: u64,
    vertical: u64,
    diagonal: u64,
}

impl Ways {
    fn total(self) -> u64 {
        self.horizontal + self.vertical + self.diagonal
    }
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(2..=LONGEST_SIDE)?;
    let house = input.grid(side, side, EMPTY..=WALL)?;
    input.require(house[TAIL] == EMPTY && house[HEAD] == EMPTY, "0 under the pipe", "1")?;

    out.line(count_ways(&house)[Pos::new(side - 1, side - 1)].total())
}

fn count_ways(house: &Grid<u8>) -> Grid<Ways> {
    let mut ways = Grid::filled(house.rows(), house.cols(), Ways::default());
    ways[HEAD].horizontal = 1;
    for pos in house.positions().filter(|&pos| pos > HEAD && house[pos] == EMPTY) {
        let (left, above) = (pos + Dir::LEFT, pos + Dir::UP);
        let from = |pos| ways.get(pos).copied().unwrap_or_default();
        // A diagonal move sweeps over the cells on both sides.
        let has_room = [left, above].iter().all(|&side| house.get(side) == Some(&EMPTY));
        ways[pos] = Ways {
            horizontal: from(left).horizontal + from(left).diagonal,
            vertical: from(above).vertical + from(above).diagonal,
            diagonal: if has_room { from(above + Dir::LEFT).total() } else { 0 },
        };
    }
    ways
}
