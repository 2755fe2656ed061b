//! BOJ 20057: 마법사 상어와 토네이도
//! <https://www.acmicpc.net/problem/20057>
//!
//! A tornado spirals out from the centre and scatters the sand ahead. How much leaves the grid?
//!
//! Simulation, O(N²). The grid is one flat array with a margin of two cells, so a move is a
//! number to add to the index, no share needs a test for the edge, and the sand that is lost
//! piles up in the margin. The pattern is written once, in terms of `ahead` and `aside`.
//!
//! The exam version: `judge-data/p20057/exam.py`.

use gridkit::{Input, Output, Result};

const MARGIN: usize = 2;
/// Ten times all the sand of the largest grid still fits in a `u32`.
const MAX_SIDE: usize = 655;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(1..=MAX_SIDE)?;
    input.ensure(side % 2 == 1, "an odd size")?;
    let width = side + 2 * MARGIN;
    let mut sand = vec![0; width * width];
    for row in sand.chunks_mut(width).skip(MARGIN).take(side) {
        row[MARGIN..][..side].copy_from_slice(&input.list(side, 0..=1000)?);
    }

    let before: u32 = sand.iter().sum();
    run_tornado(&mut sand, side, width as isize);
    let rows = sand.chunks(width).skip(MARGIN).take(side);
    out.line(before - rows.flat_map(|row| &row[MARGIN..][..side]).sum::<u32>())
}

fn run_tornado(sand: &mut [u32], side: usize, width: isize) {
    let headings = [-1, width, 1, -width]; // Left, down, right, up.
    let mut tornado = sand.len() / 2;
    for leg in 0..2 * side - 1 {
        let (ahead, aside) = (headings[leg % 4], headings[(leg + 1) % 4]);
        // The legs are 1, 1, 2, 2, 3, 3, ... long, but the last stops at the corner.
        for _ in 0..(leg / 2 + 1).min(side - 1) {
            tornado = tornado.wrapping_add_signed(ahead);
            scatter(sand, tornado, ahead, aside);
        }
    }
}

fn scatter(sand: &mut [u32], from: usize, ahead: isize, aside: isize) {
    let amount = std::mem::take(&mut sand[from]);
    let mut rest = amount;
    let mut blow = |offset, percent| {
        let share = amount * percent / 100;
        sand[from.wrapping_add_signed(offset)] += share;
        rest -= share;
    };
    for aside in [aside, -aside] {
        blow(aside - ahead, 1);
        blow(aside, 7);
        blow(2 * aside, 2);
        blow(aside + ahead, 10);
    }
    blow(2 * ahead, 5);
    sand[from.wrapping_add_signed(ahead)] += rest;
}
