//! BOJ 23288: 주사위 굴리기 2
//! <https://www.acmicpc.net/problem/23288>
//!
//! A die rolls over a map, scores each area that it lands on, and turns. What is the total?
//!
//! The map never changes, so one flood fill for each area gives every cell's score in advance,
//! and a move is O(1). Opposite faces add up to 7, so three faces say how the die lies.
//! Do 14499 first, which only rolls the die.
//!
//! The exam version: `judge-data/p23288/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result, Search};
use std::cmp::Ordering;

#[derive(Clone, Copy)]
struct Die {
    bottom: u8,
    east: u8,
    south: u8,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [rows, cols] = input.ints_in(2..=2000)?;
    let moves = input.int_in(0..=100_000_000)?;
    let map = input.grid(rows, cols, 1..=9)?;

    let scores = scores(&map);
    let (mut pos, mut heading) = (Pos::new(0, 0), Dir::RIGHT);
    let mut die = Die { bottom: 6, east: 3, south: 5 };
    let mut total = 0;
    for _ in 0..moves {
        if !map.contains(pos + heading) {
            heading = heading.reversed();
        }
        (pos, die) = (pos + heading, roll(die, heading));
        total += scores[pos];
        heading = match die.bottom.cmp(&map[pos]) {
            Ordering::Greater => heading.turned_right(),
            Ordering::Less => heading.turned_left(),
            Ordering::Equal => heading,
        };
    }
    out.line(total)
}

/// The face that was in front goes down, and the one that was on top comes to the front.
fn roll(die: Die, heading: Dir) -> Die {
    let Die { bottom, east, south } = die;
    match heading {
        Dir::RIGHT => Die { bottom: east, east: 7 - bottom, south },
        Dir::LEFT => Die { bottom: 7 - east, east: bottom, south },
        Dir::DOWN => Die { bottom: south, east, south: 7 - bottom },
        _ => Die { bottom: 7 - south, east, south: bottom },
    }
}

/// For each cell, its number times the size of its area.
fn scores(map: &Grid<u8>) -> Grid<u64> {
    let mut scores = map.mapped(|_| 0);
    let mut search = Search::new(map);
    for start in map.positions() {
        let area = search.flood_fill(start, &Dir::FOUR, |pos| map[pos] == map[start]);
        for &pos in area {
            scores[pos] = u64::from(map[start]) * area.len() as u64;
        }
    }
    scores
}
