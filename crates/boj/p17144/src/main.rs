//! BOJ 17144: 미세먼지 안녕!
//! <https://www.acmicpc.net/problem/17144>
//!
//! Each second, dust spreads to the cells beside it, and then a purifier blows it round two
//! loops and swallows it. How much is left?
//!
//! ```text
//! v < < <    Simulation. Across each side, a cell gains its neighbour's share and loses its
//! P > > ^    own. So divide once for each cell, and sum the differences. That is the same
//! P > > v    sum everywhere, with no branch, and the processor does it for eight cells at a
//! ^ < < <    time. The sides of the purifier are put right afterwards.
//! ```
//!
//! O(seconds × cells).
//!
//! The exam version: `judge-data/p17144/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

/// A cell ends a second with five shares at most, and a remainder, so it never passes 1,004.
type Dust = i16;

const PURIFIER: Dust = -1;
const MOST_CELL_SECONDS: usize = 1_000_000_000;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [rows, cols] = input.ints_in(2..=1000)?;
    let seconds = input.int_in(0..=MOST_CELL_SECONDS / (rows * cols).max(1000))?;
    let mut room = input.grid(rows, cols, PURIFIER..=1000)?;
    let (upper, lower) = match room.positions_of(PURIFIER)[..] {
        [upper @ Pos { row: 1.., col: 0 }, lower]
            if lower == upper + Dir::DOWN && lower.row < rows - 1 =>
        {
            (upper, lower)
        }
        _ => {
            return Err(input.error("a purifier: two -1s at the left wall, off the corners", "none"))
        }
    };
    (room[upper], room[lower]) = (0, 0);

    let winds = [wind_path(&room, upper, Dir::UP), wind_path(&room, lower, Dir::DOWN)];
    for _ in 0..seconds {
        spread(&mut room, [upper, lower]);
        winds.iter().for_each(|path| blow(&mut room, path));
    }
    out.line(room.cells().iter().map(|&dust| i64::from(dust)).sum::<i64>())
}

/// The cells from the purifier to the right wall, then `away`, and round until it is back.
fn wind_path(room: &Grid<Dust>, purifier: Pos, away: Dir) -> Vec<Pos> {
    let (mut path, mut corner) = (Vec::new(), purifier);
    for dir in [Dir::RIGHT, away, Dir::LEFT, away.reversed()] {
        path.extend(room.ray(corner, dir).skip(1).take_while(|&pos| pos != purifier));
        corner = path[path.len() - 1];
    }
    path
}

fn spread(room: &mut Grid<Dust>, purifier: [Pos; 2]) {
    let shares = room.map(|dust| dust / 5);
    let gains = shares.neighbour_sums(|own, neighbour| neighbour - own);
    room.cells_mut().iter_mut().zip(gains.cells()).for_each(|(dust, gain)| *dust += gain);
    // Nothing spreads into the purifier: give those shares back.
    for pos in purifier {
        room[pos] = 0;
        shares.neighbours(pos).for_each(|beside| room[beside] += shares[beside]);
    }
}

/// Clean air enters the path, all moves one cell on, and the dust of the last cell is gone.
fn blow(room: &mut Grid<Dust>, path: &[Pos]) {
    let mut carried = 0;
    for &pos in path {
        std::mem::swap(&mut room[pos], &mut carried);
    }
}
