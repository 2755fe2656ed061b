//! BOJ 17144: 미세먼지 안녕!
//! <https://www.acmicpc.net/problem/17144>
//!
//! Each second, dust spreads to the cells beside it, and then a purifier blows it round two
//! loops and swallows it. How much is left?
//!
//! ```text
//! v < < <    Simulation. Across each side, a cell gains its neighbour's share and loses its
//! P > > ^    own, and all cells do so at once. Each loop of the wind is listed once as a
//! P > > v    path of cells, and blowing is a shift along that path.
//! ^ < < <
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
    let Some([upper, lower]) = find_purifier(&room) else {
        return Err(input.error("a purifier: two -1s at the left wall, off the corners", "none"));
    };

    let winds = [wind_path(&room, upper, Dir::UP), wind_path(&room, lower, Dir::DOWN)];
    for _ in 0..seconds {
        spread(&mut room);
        winds.iter().for_each(|path| blow(&mut room, path));
    }
    let dust = room.cells().iter().filter(|&&cell| cell != PURIFIER);
    out.line(dust.map(|&dust| i64::from(dust)).sum::<i64>())
}

fn find_purifier(room: &Grid<Dust>) -> Option<[Pos; 2]> {
    let [upper, lower] = room.positions_of(PURIFIER)[..] else { return None };
    let off_the_corners = upper.row > 0 && lower.row < room.rows() - 1;
    (upper.col == 0 && lower == upper + Dir::DOWN && off_the_corners).then_some([upper, lower])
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

fn spread(room: &mut Grid<Dust>) {
    let gains = room.neighbour_sums(|own, beside| match (own, beside) {
        (PURIFIER, _) | (_, PURIFIER) => 0,
        _ => beside / 5 - own / 5,
    });
    for (dust, gain) in room.cells_mut().iter_mut().zip(gains.cells()) {
        *dust += gain;
    }
}

/// Clean air enters the path, all moves one cell on, and the dust of the last cell is gone.
fn blow(room: &mut Grid<Dust>, path: &[Pos]) {
    let mut carried = 0;
    for &pos in path {
        std::mem::swap(&mut room[pos], &mut carried);
    }
}
