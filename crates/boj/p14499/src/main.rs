//! BOJ 14499: 주사위 굴리기
//! <https://www.acmicpc.net/problem/14499>
//!
//! A die rolls over a map and trades numbers with the cells that it lands on.
//! Print its top face after each roll.
//!
//! Simulation. Keep the die's numbers by where they face now, not by which face they are on.
//! A roll then moves four of them round a ring, the same way in every direction:
//!
//! ```text
//! top -> ahead -> bottom -> behind -> top
//! ```
//!
//! The exam version: `judge-data/p14499/exam.py`.

use gridkit::{Dir, Input, Output, Result};
use std::mem::take;

/// East, west, north, south: not clockwise. Opposite directions differ in the lowest bit.
const COMMANDS: [Dir; 4] = [Dir::RIGHT, Dir::LEFT, Dir::UP, Dir::DOWN];

#[derive(Default)]
struct Die {
    top: u8,
    bottom: u8,
    /// In the order of `COMMANDS`.
    sides: [u8; 4],
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    let mut pos = input.position(rows, cols, 0)?; // x is the row.
    let commands = input.int_in(0..=10_000_000)?;
    let mut map = input.grid(rows, cols, 0..=9)?;

    let mut die = Die::default();
    for _ in 0..commands {
        let ahead = input.int_in(1..=4_usize)? - 1;
        let Some(next) = map.step(pos, COMMANDS[ahead]) else { continue };
        pos = next;
        die.roll(ahead);
        die.land_on(&mut map[pos]);
        out.line(die.top)?;
    }
    Ok(())
}

impl Die {
    fn roll(&mut self, ahead: usize) {
        let behind = ahead ^ 1;
        (self.sides[ahead], self.bottom, self.sides[behind], self.top) =
            (self.top, self.sides[ahead], self.bottom, self.sides[behind]);
    }

    fn land_on(&mut self, cell: &mut u8) {
        if *cell == 0 {
            *cell = self.bottom;
        } else {
            self.bottom = take(cell);
        }
    }
}
