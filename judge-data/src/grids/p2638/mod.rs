//! BOJ 2638, Cheese.

mod reference;

use std::ops::RangeInclusive;

use super::board::{self, build, on_border, Board};
use super::puzzle::{limit, Extreme, Puzzle, Shape};
use super::reader::Reader;
use super::replay::{counted, Paint, Recorder, Tile};
use super::shapes::{self, dented, depth, noise};
use super::shrink::{self, Candidates};
use super::Error;
use crate::Rng;

const SIDE: RangeInclusive<usize> = 5..=100;

pub struct Cheese(Board<bool>);

fn sides(rng: &mut Rng, size: usize) -> (usize, usize) {
    shapes::rectangle(rng, size, SIDE)
}

/// The pattern with its border cleared.
fn sheet(pattern: &[Vec<bool>]) -> Cheese {
    let size = board::size(pattern);
    Cheese(build(size, |r, c| pattern[r][c] && !on_border(size, r, c)))
}

/// Nested walls of cheese with a gap of one cell between them.
fn rings(size: (usize, usize), thickness: usize) -> Board<bool> {
    build(size, |r, c| !depth(size, r, c).is_multiple_of(thickness + 1))
}

/// Solid cheese with rectangular holes, some with a crumb inside.
fn caves(rng: &mut Rng, size: (usize, usize)) -> Board<bool> {
    let mut cheese = build(size, |_, _| true);
    for _ in 0..rng.within(1..=size.0.min(size.1) / 2) {
        let (top, left) = shapes::spot(rng, size);
        let (rows, cols) = (rng.within(1..=size.0 / 2), rng.within(1..=size.1 / 2));
        for (r, c) in board::positions((rows.min(size.0 - top), cols.min(size.1 - left))) {
            cheese[top + r][left + c] = rng.chance(8);
        }
    }
    cheese
}

impl Puzzle for Cheese {
    const SHAPES: &'static [Shape<Self>] = &[
        ("crumbs", |rng, size| {
            let size = sides(rng, size);
            sheet(&noise(rng, size, 45..=70))
        }),
        ("holes", |rng, size| {
            let size = sides(rng, size);
            sheet(&noise(rng, size, 72..=92))
        }),
        ("patches", |rng, size| {
            let size = sides(rng, size);
            sheet(&shapes::patches(rng, size, &[true, true, false]))
        }),
        ("caves", |rng, size| {
            let size = sides(rng, size);
            sheet(&caves(rng, size))
        }),
        ("rings", |rng, size| {
            let (rings, dents) = (rings(sides(rng, size), rng.within(1..=3)), rng.below(5));
            sheet(&dented(rng, rings, dents))
        }),
        ("maze", |rng, size| {
            let size = sides(rng, size);
            let walls = board::map(&shapes::maze(rng, size), |corridor| !corridor);
            sheet(&shapes::any_way(rng, walls))
        }),
    ];
    const SIZES: &'static [usize] = &[12, 25, 40, 55, 70];
    const EXTREMES: &'static [Extreme<Self>] = &[
        ("widest", |rng| sheet(&noise(rng, (5, 100), 97..=97))),
        ("tallest", |rng| sheet(&noise(rng, (100, 5), 97..=97))),
        ("largest-with-one-crumb", |_| sheet(&build((100, 100), |r, c| r == 98 && c == 98))),
        ("largest-in-crumbs", |rng| sheet(&noise(rng, (100, 100), 50..=50))),
        ("largest-hole", |_| sheet(&build((100, 100), |r, c| depth((100, 100), r, c) < 3))),
        ("hard-solid", |_| sheet(&build((100, 100), |_, _| true))),
        ("hard-random-holes", |rng| sheet(&noise(rng, (100, 100), 90..=90))),
        ("hard-rings", |_| sheet(&rings((100, 100), 2))),
        ("beyond-one-row", |_| sheet(&build((1, 1000), |_, _| true))),
        ("beyond-one-row-of-cheese", |_| sheet(&build((3, 1000), |_, _| true))),
        ("beyond-two-columns-of-cheese", |_| sheet(&build((700, 4), |_, _| true))),
        ("beyond-ten-times-the-cells", |rng| sheet(&noise(rng, (317, 317), 75..=75))),
    ];

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let size = (reader.number("a height", 1..=2000)?, reader.number("a width", 1..=2000)?);
        reader.at_most(250_000, size.0, size.1)?;
        let allow = |r, c, cell| cell == 0 || (cell == 1 && !on_border(size, r, c));
        let cells = reader.numbers(size, "0 or 1 (only 0 on the border)", allow)?;
        Ok(Self(board::map(&cells, |cell| cell == 1)))
    }

    fn text(&self) -> String {
        let (rows, cols) = board::size(&self.0);
        format!("{rows} {cols}\n{}", board::spaced(&board::map(&self.0, i32::from)))
    }

    fn validate(&self) -> Result<(), Error> {
        let (rows, cols) = board::size(&self.0);
        limit("the height", rows, SIDE)?;
        limit("the width", cols, SIDE)
    }

    fn answer(&self) -> Result<String, Error> {
        Ok(format!("{}\n", reference::hours(self.0.clone(), |_, _| ())))
    }

    fn smaller(&self) -> Candidates<Self> {
        let plainer = shrink::plainer_blocks(&self.0, |_, _, _| false);
        Box::new(shrink::fewer_lines(&self.0).chain(plainer).map(|cells| sheet(&cells)))
    }

    fn record(&self) -> Result<Recorder, Error> {
        const CHEESE: Tile = Paint::Yellow.plain();
        const MELTING: Tile = Paint::Red.sign('×');
        const AIR: Tile = Paint::Blank.plain();
        const HOLE: Tile = Paint::Blue.sign('○').faint();
        let legend =
            [(CHEESE, "cheese"), (MELTING, "melting"), (AIR, "outside air"), (HOLE, "sealed hole")];
        let tiles = board::map(&self.0, |cheese| if cheese { CHEESE } else { AIR });
        let cells = counted(board::count(&self.0, true), "cell", "cells");
        let mut film = Recorder::new(tiles, &legend, format!("hour 0: {cells} of cheese"));

        let mut hour = 0;
        reference::hours(self.0.clone(), |outside, melting| {
            film.redraw(|r, c, tile| match tile {
                _ if outside[r][c] => AIR,
                CHEESE => CHEESE,
                _ => HOLE,
            });
            melting.iter().for_each(|&cell| film.set(cell, MELTING));
            film.step(match melting.len() {
                0 => format!("no cheese is left after {}", counted(hour, "hour", "hours")),
                n => format!("hour {}: {}", hour + 1, counted(n, "cell melts", "cells melt")),
            });
            hour += 1;
        });
        Ok(film)
    }
}
