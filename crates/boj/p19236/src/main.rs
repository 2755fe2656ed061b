//! BOJ 19236: 청소년 상어
//! <https://www.acmicpc.net/problem/19236>
//!
//! Sixteen fish move by a fixed rule, and a shark picks its prey along a line. What is the largest
//! sum of fish numbers that it can eat?
//!
//! Backtracking. The fish have no choice, and the shark has at most three and soon faces a wall, so
//! the tree is tiny. Each branch gets its own copy of the sea, which is simpler than undoing the
//! moves of sixteen fish.
//!
//! The exam version: `judge-data/p19236/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

const SIDE: usize = 4;
const FISH: usize = SIDE * SIDE;

#[derive(Clone, Copy)]
struct Fish {
    number: usize,
    /// In eighths of a turn, anticlockwise from up.
    heading: usize,
}

impl Fish {
    fn dir(self) -> Dir {
        Dir::EIGHT[(8 - self.heading) % 8] // These run clockwise.
    }
}

type Sea = Grid<Option<Fish>>;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut seen = [false; FISH + 1];
    let sea = input.grid_with(SIDE, SIDE, |input| {
        let number = input.int_in(1..=FISH)?;
        input.ensure(!seen[number], "a number that no other fish has")?;
        seen[number] = true;
        Ok(Some(Fish { number, heading: input.int_in(1..=8_usize)? - 1 }))
    })?;
    out.line(best_hunt(&sea, Pos::new(0, 0)))
}

/// The most that the shark can eat if it goes to `shark` now: nothing, if no fish is there.
fn best_hunt(sea: &Sea, shark: Pos) -> usize {
    let Some(prey) = sea[shark] else { return 0 };
    let mut sea = sea.clone();
    sea[shark] = None;
    for number in 1..=FISH {
        move_fish(&mut sea, number, shark);
    }
    let ahead = sea.ray(shark, prey.dir()).skip(1);
    prey.number + ahead.map(|next| best_hunt(&sea, next)).max().unwrap_or(0)
}

/// Turns a fish until its way is open, and swaps it with whatever is ahead.
fn move_fish(sea: &mut Sea, number: usize, shark: Pos) {
    let mut living = sea.positions().filter_map(|pos| Some((pos, sea[pos]?)));
    let Some((pos, mut fish)) = living.find(|(_, fish)| fish.number == number) else { return };
    // Even a corner has three neighbours, and the shark blocks only one.
    while !sea.contains(pos + fish.dir()) || pos + fish.dir() == shark {
        fish.heading = (fish.heading + 1) % 8;
    }
    sea[pos] = Some(fish);
    sea.swap(pos, pos + fish.dir());
}
