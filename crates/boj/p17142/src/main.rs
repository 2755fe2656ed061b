//! BOJ 17142: 연구소 3
//! <https://www.acmicpc.net/problem/17142>
//!
//! Wake M of the viruses, so that they spread to every empty cell as soon as possible.
//!
//! A virus spreads through a sleeping one as through an empty cell, so its times do not depend on
//! the choice. One BFS from each virus is enough: 10 searches instead of 252. A choice infects a
//! cell at the least of its viruses' times, and is done at the greatest of those. Backtracking
//! carries the least times so far, as in 15686, the problem to do first.
//! O(2^viruses × cells), nearly all of it in plain passes over arrays.
//!
//! The exam version: `judge-data/p17142/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result, Search};

const EMPTY: u8 = 0;
const WALL: u8 = 1;
const VIRUS: u8 = 2;
/// More than the cells of the largest laboratory.
const NEVER: i16 = i16::MAX;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(1..=180)?;
    let wake = input.int_in(1..=16)?;
    let lab = input.grid(side, side, EMPTY..=VIRUS)?;
    let (empty, viruses) = (lab.positions_of(EMPTY), lab.positions_of(VIRUS));
    let enough = (wake..=16).contains(&viruses.len());
    input.require(enough, format_args!("{wake} to 16 viruses"), viruses.len())?;

    let times: Vec<_> = viruses.iter().map(|&virus| spread(&lab, virus, &empty)).collect();
    match least_time(&times, wake, &vec![NEVER; empty.len()]) {
        NEVER => out.line(-1),
        seconds => out.line(seconds),
    }
}

/// When one virus, by itself, reaches each of the `empty` cells.
fn spread(lab: &Grid<u8>, virus: Pos, empty: &[Pos]) -> Vec<i16> {
    let mut search = Search::new(lab);
    search.bfs(&[virus], &Dir::FOUR, |_, to| lab[to] != WALL);
    empty.iter().map(|&cell| search.steps(cell).map_or(NEVER, |steps| steps as i16)).collect()
}

/// The least time to fill the laboratory with `wake` more of `viruses`, each given by its times.
/// `soonest` is when the viruses already woken reach each empty cell.
fn least_time(viruses: &[Vec<i16>], wake: usize, soonest: &[i16]) -> i16 {
    if wake == 0 {
        return soonest.iter().fold(0, |last, &time| last.max(time));
    }
    let mut least = NEVER;
    for next in 0..=viruses.len() - wake {
        let sooner: Vec<_> = soonest.iter().zip(&viruses[next]).map(|(&a, &b)| a.min(b)).collect();
        least = least.min(least_time(&viruses[next + 1..], wake - 1, &sooner));
    }
    least
}
