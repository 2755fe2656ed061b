//! CodeUp 6097, Sugar bars.

mod reference;

use std::ops::RangeInclusive;

use super::board::{self, build};
use super::puzzle::{limit, promise, Extreme, Puzzle, Shape};
use super::reader::Reader;
use super::replay::{counted, Paint, Recorder};
use super::shapes::{self, edgy, scaled};
use super::shrink::{self, lower, Candidates};
use super::Error;
use crate::Rng;
use reference::Bar;

const SIDE: RangeInclusive<usize> = 1..=100;

pub struct Bars {
    size: (usize, usize),
    bars: Vec<Bar>,
}

/// The longest that `bar` could be on the board.
fn room((rows, cols): (usize, usize), bar: Bar) -> usize {
    if bar.down {
        rows - bar.row
    } else {
        cols - bar.col
    }
}

/// Bars that start within `reach` cells of the top left and often end at the edge.
fn bars(rng: &mut Rng, size: (usize, usize), count: usize, reach: usize) -> Bars {
    let bar = |_| {
        let (row, col) =
            (edgy(rng, 0..=size.0.min(reach) - 1), edgy(rng, 0..=size.1.min(reach) - 1));
        let bar = Bar { length: 1, down: rng.chance(50), row, col };
        Bar { length: edgy(rng, 1..=room(size, bar)), ..bar }
    };
    Bars { size, bars: (0..count).map(bar).collect() }
}

fn shape(rng: &mut Rng, size: usize, reach: usize) -> Bars {
    let sides = shapes::rectangle(rng, size, SIDE);
    bars(rng, sides, scaled(2 * size, 1..=10).min(10), reach)
}

impl Puzzle for Bars {
    const SHAPES: &'static [Shape<Self>] = &[
        ("scattered", |rng, size| shape(rng, size, 100)),
        ("overlapping", |rng, size| shape(rng, size, 3)),
    ];
    const SIZES: &'static [usize] = &[12, 20, 30, 40, 50, 60, 80, 100];
    const EXTREMES: &'static [Extreme<Self>] = &[
        ("widest", |rng| bars(rng, (1, 100), 4, 100)),
        ("tallest", |rng| bars(rng, (100, 1), 4, 100)),
        ("largest-framed", |_| {
            let sides = [(false, 0, 0), (true, 0, 0), (false, 99, 0), (true, 0, 99)];
            let bars = sides.map(|(down, row, col)| Bar { length: 100, down, row, col });
            Self { size: (100, 100), bars: bars.to_vec() }
        }),
        ("beyond-one-row", |rng| bars(rng, (1, 2000), 3, 2000)),
        ("beyond-ten-times-the-cells", |rng| bars(rng, (300, 334), 200, 334)),
    ];

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let size = (reader.number("a height", 1..=2000)?, reader.number("a width", 1..=2000)?);
        let mut bars = Vec::new();
        for _ in 0..reader.number("a count", 0..=1000)? {
            let length = reader.number("a length", 0..=usize::MAX)?;
            let down = reader.number("a direction", 0..=1)? == 1;
            let (row, col) = reader.position(size.0, size.1)?;
            bars.push(Bar { length, down, row, col });
        }
        Ok(Self { size, bars })
    }

    fn text(&self) -> String {
        let line = |bar: &Bar| {
            format!("{} {} {} {}\n", bar.length, u8::from(bar.down), bar.row + 1, bar.col + 1)
        };
        let lines: String = self.bars.iter().map(line).collect();
        format!("{} {}\n{}\n{lines}", self.size.0, self.size.1, self.bars.len())
    }

    fn validate(&self) -> Result<(), Error> {
        limit("the height", self.size.0, SIDE)?;
        limit("the width", self.size.1, SIDE)?;
        limit("the number of bars", self.bars.len(), 1..=10)?;
        let fits = |&bar: &Bar| (1..=room(self.size, bar)).contains(&bar.length);
        promise(self.bars.iter().all(fits), "a bar must cover a cell and stay on the board")
    }

    fn answer(&self) -> Result<String, Error> {
        Ok(board::spaced(&reference::lay(self.size, &self.bars, |_, _, _| ())))
    }

    fn smaller(&self) -> Candidates<Self> {
        let (size @ (rows, cols), bars) = (self.size, self.bars.clone());
        let simpler = shrink::one_simpler(&bars, |bar| {
            let shorter = lower(bar.length.min(2000), 1).map(|length| Bar { length, ..bar });
            let higher = lower(bar.row, 0).map(|row| Bar { row, ..bar });
            let further_left = lower(bar.col, 0).map(|col| Bar { col, ..bar });
            shorter.chain(higher).chain(further_left).chain([Bar { down: false, ..bar }]).collect()
        });
        let on_same_board = move |bars| Self { size, bars };
        let fewer = shrink::fewer_items(&bars).map(on_same_board);
        let sizes = lower(rows, 1).map(move |rows| (rows, cols));
        let sizes = sizes.chain(lower(cols, 1).map(move |cols| (rows, cols)));
        let cropped = sizes.map(move |size| Self { size, bars: bars.clone() });
        Box::new(fewer.chain(cropped).chain(simpler.map(on_same_board)))
    }

    fn record(&self) -> Result<Recorder, Error> {
        let legend =
            [(Paint::Yellow.number(2), "under bar 2 (1)"), (Paint::Blank.plain(), "free (0)")];
        let caption = format!("{} to lay", counted(self.bars.len(), "bar", "bars"));
        let mut film =
            Recorder::new(build(self.size, |_, _| Paint::Blank.plain()), &legend, caption);

        let mut covered = vec![Vec::new(); self.bars.len()];
        reference::lay(self.size, &self.bars, |r, c, index| covered[index].push((r, c)));
        for (number, (bar, cells)) in (1..).zip(self.bars.iter().zip(covered)) {
            cells.iter().for_each(|&cell| film.set(cell, Paint::Yellow.number(number)));
            let cells = counted(cells.len(), "cell", "cells");
            let (way, row, col) =
                (if bar.down { "down" } else { "right" }, bar.row + 1, bar.col + 1);
            film.step(format!("bar {number}: {cells} {way} from row {row}, column {col}"));
        }
        Ok(film)
    }
}
