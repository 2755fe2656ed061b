//! BOJ 15684: 사다리 조작
//! <https://www.acmicpc.net/problem/15684>
//!
//! Add at most three rungs to a ladder game so that every token ends on its own line.
//! How few are enough?
//!
//! A new rung makes the two tokens that pass it trade their ends, and changes nothing above it.
//! So run the ladder once, noting which two tokens pass each free place. If rungs are then added
//! from the bottom up, each is one swap in the list of ends, and nothing is run again.
//!
//! Backtracking with iterative deepening, pruned twice:
//!
//! - a swap puts at most two tokens right, so more than two wrong for each rung left is hopeless;
//! - of the places that swap the same two tokens, the lowest leaves most room for the next rungs.
//!
//! That leaves at most 45 choices for a rung, in place of 270.
//!
//! The exam version: `judge-data/p15684/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};

const MOST_RUNGS: usize = 3;
const MOST_LINES: usize = 16;

/// Room for a rung.
struct Place {
    level: usize,
    /// The gap between lines `gap - 1` and `gap`, counting lines from 0.
    gap: usize,
    /// The two tokens that pass it, the smaller first.
    tokens: (usize, usize),
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let lines = input.int_in(2..=MOST_LINES)?;
    let given = input.int_in(0..=100_000)?;
    let levels = input.int_in(1..=10_000)?;
    // The gaps outside the first and the last line stay empty, which saves checking the edges.
    let mut rungs = Grid::filled(levels, lines + 1, false);
    for _ in 0..given {
        let (level, gap) = (input.int_in(1..=levels)? - 1, input.int_in(1..=lines - 1)?);
        input.ensure(has_room(rungs.row_cells(level), gap), "a rung that touches no other")?;
        rungs[Pos::new(level, gap)] = true;
    }

    let (mut ends, places) = run_ladder(&rungs, lines);
    match (0..=MOST_RUNGS).find(|&to_add| can_fix(&mut ends, &places, to_add)) {
        Some(fewest) => out.line(fewest),
        None => out.line(-1),
    }
}

fn has_room(rungs: &[bool], gap: usize) -> bool {
    !rungs[gap - 1..=gap + 1].contains(&true)
}

/// The line on which each token ends, and the free places from the top down.
fn run_ladder(rungs: &Grid<bool>, lines: usize) -> (Vec<usize>, Vec<Place>) {
    let mut token_on: Vec<_> = (0..lines).collect();
    let mut places = Vec::new();
    for level in 0..rungs.rows() {
        for gap in 1..lines {
            let (left, right) = (token_on[gap - 1], token_on[gap]);
            if rungs[Pos::new(level, gap)] {
                token_on.swap(gap - 1, gap);
            } else if has_room(rungs.row_cells(level), gap) {
                places.push(Place { level, gap, tokens: (left.min(right), left.max(right)) });
            }
        }
    }
    let mut ends = vec![0; lines];
    for (line, token) in token_on.into_iter().enumerate() {
        ends[token] = line;
    }
    (ends, places)
}

/// Whether at most `to_add` rungs in these places can bring every token home.
fn can_fix(ends: &mut [usize], mut places: &[Place], to_add: usize) -> bool {
    let wrong = (0..ends.len()).filter(|&token| ends[token] != token).count();
    if wrong == 0 || wrong > 2 * to_add {
        return wrong == 0;
    }
    let mut tried = [[false; MOST_LINES]; MOST_LINES];
    while let Some((place, above)) = places.split_last() {
        places = above;
        let (a, b) = place.tokens;
        if !std::mem::replace(&mut tried[a][b], true) {
            ends.swap(a, b);
            let fixed = can_fix(ends, clear_of(place, above), to_add - 1);
            ends.swap(a, b);
            if fixed {
                return true;
            }
        }
    }
    false
}

/// The places before a new rung, less the one that would touch it.
fn clear_of<'a>(rung: &Place, before: &'a [Place]) -> &'a [Place] {
    match before {
        [rest @ .., last] if last.level == rung.level && last.gap + 1 == rung.gap => rest,
        _ => before,
    }
}
