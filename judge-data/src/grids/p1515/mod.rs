//! CodeUp 1515, Game of Life.

mod reference;

use std::ops::RangeInclusive;

use super::board::{self, build, Board};
use super::puzzle::{Puzzle, Shape};
use super::reader::Reader;
use super::replay::{counted, Paint, Recorder, Tile};
use super::shapes::{self, edgy, scaled};
use super::shrink::{self, Candidates};
use super::Error;
use crate::Rng;
use reference::SIDE;

const SIZE: (usize, usize) = (SIDE, SIDE);

pub struct Life(Board<i32>);

/// Life in one square patch, which often touches an edge or a corner.
fn colony(rng: &mut Rng, size: usize, density: RangeInclusive<usize>) -> Life {
    let side = scaled(size, 3..=SIDE);
    let (top, left) = (edgy(rng, 0..=SIDE - side), edgy(rng, 0..=SIDE - side));
    let (patch, mut board) = (shapes::noise(rng, (side, side), density), build(SIZE, |_, _| 0));
    for (r, c) in board::positions((side, side)) {
        board[top + r][left + c] = i32::from(patch[r][c]);
    }
    Life(board)
}

impl Puzzle for Life {
    const SHAPES: &'static [Shape<Self>] = &[
        ("sparse", |rng, size| colony(rng, size, 20..=35)),
        ("half-alive", |rng, size| colony(rng, size, 40..=55)),
        ("dense", |rng, size| colony(rng, size, 65..=85)),
        ("rim", |rng, size| {
            let percent = 20 + size * 2 / 5;
            Self(build(SIZE, |r, c| {
                i32::from(shapes::depth(SIZE, r, c) < 2 && rng.chance(percent))
            }))
        }),
    ];
    const SIZES: &'static [usize] = &[20, 60, 90, 100];

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        reader.numbers(SIZE, "0 or 1", |_, _, cell| matches!(cell, 0 | 1)).map(Self)
    }

    fn text(&self) -> String {
        board::spaced(&self.0)
    }

    fn answer(&self) -> Result<String, Error> {
        // This problem wants a space after the last cell of a row too.
        Ok(board::spaced(&reference::next_generation(&self.0)).replace('\n', " \n"))
    }

    fn smaller(&self) -> Candidates<Self> {
        Box::new(shrink::plainer_blocks(&self.0, |_, _, _| 0).map(Self))
    }

    fn record(&self) -> Result<Recorder, Error> {
        const BORN: Tile = Paint::Yellow.sign('+');
        const DYING: Tile = Paint::Red.sign('×').faint();
        let tile = |cell| if cell == 1 { Paint::Blue.sign('●') } else { Paint::Blank.plain() };
        let legend = [(tile(1), "alive"), (tile(0), "dead"), (DYING, "dies"), (BORN, "is born")];
        let alive = |board| counted(board::count(board, 1), "cell is alive", "cells are alive");
        let caption = format!("now: {}", alive(&self.0));
        let mut film = Recorder::new(board::map(&self.0, tile), &legend, caption);

        let next = reference::next_generation(&self.0);
        let fates = [
            (1, DYING, "cell dies", "cells die", "fewer than 2 or more than 3"),
            (0, BORN, "cell is born", "cells are born", "exactly 3"),
        ];
        for (was, mark, one, many, neighbours) in fates {
            let changes = |&(r, c): &(usize, usize)| self.0[r][c] == was && next[r][c] != was;
            let cells: Vec<_> = board::positions(SIZE).filter(changes).collect();
            cells.iter().for_each(|&cell| film.set(cell, mark));
            film.step(format!("{}, with {neighbours} neighbours", counted(cells.len(), one, many)));
        }
        film.redraw(|r, c, _| tile(next[r][c]));
        film.step(format!("the next generation: {}", alive(&next)));
        Ok(film)
    }
}
