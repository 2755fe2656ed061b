//! BOJ 5427: 불
//! <https://www.acmicpc.net/problem/5427>
//!
//! Fire spreads through a building, one cell a second. For each map, how soon can a man get out
//! ahead of it?
//!
//! The race of 4179, as one multi-source BFS. Each cell takes the letter of the neighbour that
//! reaches it first. The fires are listed before the man, and BFS keeps that order in every
//! level, so the fire moves first and wins the ties. It also means that the man is caught as
//! soon as the last cell of a level is not his. O(cells) a map.
//!
//! The exam version: `judge-data/p5427/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};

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
    let mut level: Vec<_> = sources.map(|pos| pos.row * width + pos.col).collect();
    let (mut next_level, mut seconds) = (Vec::new(), 0);
    let cells = building.cells_mut();
    while level.last().is_some_and(|&at| cells[at] == MAN) {
        seconds += 1;
        for at in level.drain(..) {
            let letter = cells[at];
            for next in [at - 1, at + 1, at - width, at + width] {
                if cells[next] == FLOOR {
                    cells[next] = letter;
                    next_level.push(next);
                } else if cells[next] == OUTSIDE && letter == MAN {
                    return Some(seconds);
                }
            }
        }
        std::mem::swap(&mut level, &mut next_level);
    }
    None
}
