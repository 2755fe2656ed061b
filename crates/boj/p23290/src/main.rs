//! BOJ 23290: 마법사 상어와 복제
//! <https://www.acmicpc.net/problem/23290>
//!
//! Fish swim, a shark eats what it can, and every fish is copied. How many are there in the end?
//!
//! Fish with the same cell and direction behave alike, so count them instead of listing them:
//! 16 × 8 numbers, however many fish there are. The shark tries all 64 routes by brute force, in
//! dictionary order, and keeps the first that eats the most.
//!
//! The exam version: `judge-data/p23290/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};
use std::cmp::Reverse;

const SIDE: usize = 4;
const SMELL_LASTS: u32 = 2;
const SHARK_DIRS: [Dir; 4] = [Dir::UP, Dir::LEFT, Dir::DOWN, Dir::RIGHT];

/// How many fish on each cell point each way of `Dir::EIGHT`. They at most double in a round, so
/// 100 rounds fit.
type Fish = Grid<[u128; 8]>;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let count = input.int_in(0..=1_000_000)?;
    let rounds = input.int_in(0..=100)?;
    let mut fish: Fish = Grid::filled(SIDE, SIDE, [0; 8]);
    for _ in 0..count {
        let pos = input.position_on(&fish)?;
        fish[pos][(input.int_in(1..=8_usize)? + 5) % 8] += 1; // Up is direction 3 here.
    }
    let mut shark = input.position_on(&fish)?;

    let mut smells_until = Grid::filled(SIDE, SIDE, 0);
    for round in 1..=rounds {
        let free = fish.mapped(|pos| pos != shark && smells_until[pos] < round);
        let mut moved = swim(&fish, &free);
        for pos in best_route(shark, &moved) {
            if moved[pos] != [0; 8] {
                (moved[pos], smells_until[pos]) = ([0; 8], round + SMELL_LASTS);
            }
            shark = pos;
        }
        // The fish from before the move are the copies.
        fish = fish.mapped(|pos| std::array::from_fn(|way| fish[pos][way] + moved[pos][way]));
    }
    out.line(fish.cells().iter().flatten().sum::<u128>())
}

fn swim(fish: &Fish, free: &Grid<bool>) -> Fish {
    let mut moved = Grid::filled(SIDE, SIDE, [0; 8]);
    for pos in fish.positions() {
        for (facing, &count) in fish[pos].iter().enumerate().filter(|&(_, &count)| count > 0) {
            let anticlockwise = (0..8).map(|turns| (facing + 8 - turns) % 8);
            let mut moves = anticlockwise.map(|way| (pos + Dir::EIGHT[way], way));
            let (to, way) =
                moves.find(|&(to, _)| free.get(to) == Some(&true)).unwrap_or((pos, facing));
            moved[to][way] += count;
        }
    }
    moved
}

/// The three cells that the shark enters.
fn best_route(shark: Pos, fish: &Fish) -> [Pos; 3] {
    let on = fish.map(|counts| counts.iter().sum::<u128>());
    let mut routes = Vec::with_capacity(64);
    for first in on.neighbours_by(shark, &SHARK_DIRS) {
        for second in on.neighbours_by(first, &SHARK_DIRS) {
            for third in on.neighbours_by(second, &SHARK_DIRS) {
                let eaten = on[first] + on[second] + if third == first { 0 } else { on[third] };
                routes.push((eaten, [first, second, third]));
            }
        }
    }
    // Of several that tie, `min_by_key` returns the first, and `max_by_key` the last.
    routes.iter().min_by_key(|(eaten, _)| Reverse(eaten)).expect("the shark can always move").1
}
