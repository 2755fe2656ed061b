//! BOJ 7576, Tomato.

mod generate;
mod reference;

use std::ops::RangeInclusive;

use super::board::{self, Board};
use super::puzzle::{limit, promise, Extreme, Puzzle, Shape};
use super::reader::Reader;
use super::replay::{counted, Paint, Recorder, Tile};
use super::shrink::{self, Candidates};
use super::Error;
use reference::{EMPTY, RIPE, UNRIPE};

const SIDE: RangeInclusive<usize> = 2..=1000;
const MAX_CELLS: usize = 16_000_000;

pub struct Tomatoes(Board<i32>);

impl Puzzle for Tomatoes {
    const SHAPES: &'static [Shape<Self>] = generate::SHAPES;
    const SIZES: &'static [usize] = &[15, 22, 32, 45];
    const EXTREMES: &'static [Extreme<Self>] = generate::EXTREMES;

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let cols = reader.number("a width", 1..=MAX_CELLS)?;
        let rows = reader.number("a height", 1..=MAX_CELLS)?;
        reader.at_most(MAX_CELLS, rows, cols)?;
        reader.numbers((rows, cols), "-1, 0 or 1", |_, _, cell| matches!(cell, -1..=1)).map(Self)
    }

    fn text(&self) -> String {
        let (rows, cols) = board::size(&self.0);
        format!("{cols} {rows}\n{}", board::spaced(&self.0))
    }

    fn validate(&self) -> Result<(), Error> {
        let (rows, cols) = board::size(&self.0);
        limit("the width", cols, SIDE)?;
        limit("the height", rows, SIDE)?;
        promise(self.0.iter().flatten().any(|&cell| cell != EMPTY), "the box must hold a tomato")
    }

    fn answer(&self) -> Result<String, Error> {
        Ok(format!("{}\n", reference::days(self.0.clone(), |_, _, _| ())))
    }

    fn smaller(&self) -> Candidates<Self> {
        let plainer = shrink::plainer_blocks(&self.0, |_, _, _| UNRIPE);
        Box::new(shrink::fewer_lines(&self.0).chain(plainer).map(Self))
    }

    fn record(&self) -> Result<Recorder, Error> {
        const GREEN: Tile = Paint::Green.sign('○').faint();
        const RED: Tile = Paint::Red.sign('●');
        const STUCK: Tile = Paint::Yellow.sign('!');
        // A number for each day of a large box could not be read, and would swell the page.
        let dated = self.0.len() * self.0[0].len() <= 2_500;
        let legend = [
            (GREEN, "unripe"),
            (RED, "ripe"),
            (Paint::Red.number(3), "ripe since day 3"),
            (Paint::Wall.plain(), "no tomato"),
            (STUCK, "never ripens"),
        ];
        let legend: Vec<_> =
            legend.into_iter().filter(|key| dated || key.0 != Paint::Red.number(3)).collect();
        let tiles = board::map(&self.0, |cell| match cell {
            RIPE => RED,
            UNRIPE => GREEN,
            _ => Paint::Wall.plain(),
        });
        let (ripe, mut unripe) = (board::count(&self.0, RIPE), board::count(&self.0, UNRIPE));
        let mut film =
            Recorder::new(tiles, &legend, format!("day 0: {ripe} ripe, {unripe} unripe"));

        let mut ripened = Vec::new();
        let days =
            reference::days(self.0.clone(), |r, c, day| ripened.push((day as usize, (r, c))));
        for wave in ripened[ripe..].chunk_by(|a, b| a.0 == b.0) {
            let day = wave[0].0;
            for &(_, cell) in wave {
                film.set(cell, if dated { Paint::Red.number(day) } else { RED });
            }
            unripe -= wave.len();
            let news = counted(wave.len(), "tomato ripens", "tomatoes ripen");
            film.step(format!("day {day}: {news}"));
        }
        film.redraw(|_, _, tile| if tile == GREEN { STUCK } else { tile });
        film.step(match days {
            -1 => format!("{} out of reach", counted(unripe, "tomato is", "tomatoes are")),
            _ => format!("nothing is unripe after {}", counted(days as usize, "day", "days")),
        });
        Ok(film)
    }
}
