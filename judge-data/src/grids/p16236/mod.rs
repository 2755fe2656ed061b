//! BOJ 16236, Baby Shark.

mod generate;
mod reference;

use std::ops::RangeInclusive;

use super::board::{self, Board};
use super::puzzle::{limit, Extreme, Puzzle, Shape};
use super::reader::Reader;
use super::replay::{counted, Paint, Recorder, Tile};
use super::shrink::{self, Candidates};
use super::Error;
use reference::{Distances, SHARK};

const SIDE: RangeInclusive<usize> = 2..=20;

pub struct Sea(Board<i32>);

impl Sea {
    fn shark(&self) -> (usize, usize) {
        let mut cells = board::positions(board::size(&self.0));
        cells.find(|&(r, c)| self.0[r][c] == SHARK).expect("`read` insists on a shark")
    }
}

/// The cells that a shortest route to `meal` passes, from there back to the start.
fn route(distances: &Distances, meal: (usize, usize)) -> impl Iterator<Item = (usize, usize)> + '_ {
    let distance = |(r, c): (usize, usize)| *distances.get(r)?.get(c)?;
    std::iter::successors(Some(meal), move |&(r, c)| {
        let before = distance((r, c))?.checked_sub(1)?;
        board::neighbours(r, c).into_iter().find(|&cell| distance(cell) == Some(before))
    })
}

impl Puzzle for Sea {
    const SHAPES: &'static [Shape<Self>] = generate::SHAPES;
    const SIZES: &'static [usize] = &[15, 25, 40, 65, 100];
    const EXTREMES: &'static [Extreme<Self>] = generate::EXTREMES;

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let side = reader.number("a side", 1..=100)?;
        let mut sharks = 0;
        let sea = reader.numbers((side, side), "0 to 6 (or 9, once)", |_, _, cell| {
            sharks += usize::from(cell == SHARK);
            matches!(cell, 0..=6) || (cell == SHARK && sharks == 1)
        })?;
        if sharks == 0 {
            return Err(reader.error("a shark (9) in the sea", "none"));
        }
        Ok(Self(sea))
    }

    fn text(&self) -> String {
        format!("{}\n{}", self.0.len(), board::spaced(&self.0))
    }

    fn validate(&self) -> Result<(), Error> {
        limit("the side", self.0.len(), SIDE)
    }

    fn answer(&self) -> Result<String, Error> {
        Ok(format!("{}\n", reference::seconds(self.0.clone(), self.shark(), |_, _, _| ())))
    }

    fn smaller(&self) -> Candidates<Self> {
        let at_most = |size| {
            let cap = move |_, _, fish: i32| if fish == SHARK { SHARK } else { fish.min(size) };
            shrink::plainer_blocks(&self.0, cap)
        };
        let seas = shrink::smaller_squares(&self.0).chain(at_most(0)).chain(at_most(1));
        Box::new(seas.chain(at_most(3)).map(Self))
    }

    fn record(&self) -> Result<Recorder, Error> {
        const TRAIL: Tile = Paint::Red.sign('•').faint();
        let tile = |fish: i32, size: i32| match fish {
            0 => Paint::Blank.plain(),
            SHARK => Paint::Red.sign('▲'),
            _ if fish < size => Paint::Yellow.number(fish as usize),
            _ if fish == size => Paint::Blue.number(fish as usize).faint(),
            _ => Paint::Wall.number(fish as usize),
        };
        let legend = [
            (tile(SHARK, 2), "shark"),
            (TRAIL, "its route"),
            (tile(1, 2), "food"),
            (tile(2, 2), "same size"),
            (tile(3, 2), "too large to pass"),
        ];
        let tiles = board::map(&self.0, |fish| tile(fish, 2));
        let mut film = Recorder::new(tiles, &legend, "second 0: the shark has size 2".to_owned());

        let (mut sea, mut shark, mut size, mut clock) = (self.0.clone(), self.shark(), 2, 0);
        reference::seconds(self.0.clone(), shark, |distances, (r, c), new_size| {
            let fish = sea[r][c];
            (sea[shark.0][shark.1], sea[r][c]) = (0, SHARK);
            let trail: Vec<_> = route(distances, (r, c)).skip(1).collect();
            film.redraw(|r, c, _| tile(sea[r][c], new_size));
            for &(r, c) in &trail {
                film.set((r, c), if sea[r][c] == 0 { TRAIL } else { tile(sea[r][c], new_size) });
            }
            clock += trail.len();
            let swim = counted(trail.len(), "cell", "cells");
            let growth = if new_size > size { "grows to" } else { "stays at" };
            film.step(format!(
                "second {clock}: the shark swims {swim}, eats a {fish} and {growth} size {new_size}"
            ));
            (shark, size) = ((r, c), new_size);
        });
        film.redraw(|r, c, _| tile(sea[r][c], size));
        film.step(format!("no food is in reach after {}", counted(clock, "second", "seconds")));
        Ok(film)
    }
}
