//! BOJ 14891: 톱니바퀴
//! <https://www.acmicpc.net/problem/14891>
//!
//! Four gears in a row drive each other wherever unlike poles touch. After some turns, which
//! have a south pole at the top?
//!
//! Simulation, with a gear as a bitmask: its eight teeth are one byte, and a turn rotates the
//! bits. All contacts are looked at before anything turns. The gears that move are then one
//! unbroken run, in which every second gear turns the other way. O(K).
//!
//! The exam version: `judge-data/p14891/exam.py`.

use gridkit::{Input, Output, Result};

const GEARS: usize = 4;

// Bit i of a gear is the tooth i places clockwise from 12 o'clock; 1 is a south pole.
const TOP: u8 = 0;
const RIGHT: u8 = 2;
const LEFT: u8 = 6;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let teeth = input.digit_grid(GEARS, 8, 0..=1)?;
    let mut gears: [u8; GEARS] = std::array::from_fn(|gear| {
        teeth.row_cells(gear).iter().rev().fold(0, |bits, tooth| bits << 1 | tooth)
    });

    for _ in 0..input.int_in(0..=10_000_000)? {
        let named = input.int_in(1..=GEARS)? - 1;
        let clockwise = input.one_of(&[("1", true), ("-1", false)])?;
        turn(&mut gears, named, clockwise);
    }
    out.line((0..GEARS).map(|gear| pole(gears[gear], TOP) << gear).sum::<u8>())
}

fn turn(gears: &mut [u8; GEARS], named: usize, clockwise: bool) {
    let grips_next = |&gear: &usize| pole(gears[gear], RIGHT) != pole(gears[gear + 1], LEFT);
    let first = named - (0..named).rev().take_while(grips_next).count();
    let last = named + (named..GEARS - 1).take_while(grips_next).count();
    for (gear, teeth) in (first..).zip(&mut gears[first..=last]) {
        let same_way = gear % 2 == named % 2;
        *teeth = if same_way == clockwise { teeth.rotate_left(1) } else { teeth.rotate_right(1) };
    }
}

fn pole(gear: u8, tooth: u8) -> u8 {
    gear >> tooth & 1
}
