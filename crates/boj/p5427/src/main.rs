//! BOJ 5427: 불
//! <https://www.acmicpc.net/problem/5427>
//!
//! Fire spreads through a building, one cell a second. For each map, how soon can a man get out
//! ahead of it?
//!
//! The race of 4179, as one multi-source BFS. Each cell takes the letter of the neighbour that
//! reaches it first. The fires enter the queue before the man, and a queue keeps its order, so
//! at every distance the fire moves first and wins the ties. The search ends as soon as the man
//! has no cell left in the queue. O(cells) a map.
//!
//! The exam version: `judge-data/p5427/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};
use std::collections::VecDeque;

const FLOOR: u8 = b'.';
const MAN: u8 = b'@';
const FIRE: u8 = b'*';
const OUTSIDE: u8 = b' ';

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    for _ in 0..input.int_in(1..=1_000_000)? {
        let (cols, rows) = input.size()?; // The width comes first here.
        let building = input.letter_grid(rows, cols, "#.@*")?.padded(1, OUTSIDE);
        let man = input.exactly_one(&building, MAN, "@")?;

        match escape(building, man) {
            Some(seconds) => out.line(seconds)?,
            None => out.line("IMPOSSIBLE")?,
        }
    }
    Ok(())
}

fn escape(mut building: Grid<u8>, man: Pos) -> Option<usize> {
    let width = building.cols();
    let sources = building.positions_of(FIRE).into_iter().chain([man]);
    let mut queue: VecDeque<_> = sources.map(|pos| (pos.row * width + pos.col, 0)).collect();
    let cells = building.cells_mut();
    let mut ways_left = 1;
    while ways_left > 0 {
        let (at, seconds) = queue.pop_front()?;
        let letter = cells[at];
        for next in [at - 1, at + 1, at - width, at + width] {
            if cells[next] == FLOOR {
                cells[next] = letter;
                queue.push_back((next, seconds + 1));
                ways_left += usize::from(letter == MAN);
            } else if cells[next] == OUTSIDE && letter == MAN {
                return Some(seconds + 1);
            }
        }
        ways_left -= usize::from(letter == MAN);
    }
    None
}
