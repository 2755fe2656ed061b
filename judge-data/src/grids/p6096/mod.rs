//! CodeUp 6096 and 1097, Cross flip.

mod reference;

use super::board::{self, Board};
use super::p6095::{Stones, STONE};
use super::puzzle::{limit, Extreme, Puzzle, Shape};
use super::reader::Reader;
use super::replay::{counted, Paint, Recorder};
use super::shapes::{noise, scaled};
use super::shrink::{self, Candidates};
use super::Error;
use crate::Rng;

const SIZE: (usize, usize) = (19, 19);

pub struct Flips {
    board: Board<i32>,
    points: Stones,
}

/// The points, on a board where `percent` of the cells hold 1.
fn flips(points: Stones, rng: &mut Rng, percent: usize) -> Flips {
    Flips { board: board::map(&noise(rng, SIZE, percent..=percent), i32::from), points }
}

impl Puzzle for Flips {
    const SHAPES: &'static [Shape<Self>] = &[
        ("scattered", |rng, size| {
            flips(Stones::scattered(rng, scaled(size, 1..=10)), rng, size / 2)
        }),
        ("clustered", |rng, size| {
            flips(Stones::clustered(rng, scaled(size, 1..=10)), rng, size / 2)
        }),
        ("mostly-ones", |rng, size| flips(Stones::scattered(rng, scaled(size, 1..=10)), rng, 90)),
    ];
    const SIZES: &'static [usize] = &[10, 25, 45, 70, 90, 100];
    const EXTREMES: &'static [Extreme<Self>] =
        &[("beyond-a-thousand-flips", |rng| flips(Stones::scattered(rng, 1000), rng, 50))];

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let board = reader.numbers(SIZE, "0 or 1", |_, _, cell| matches!(cell, 0 | 1))?;
        Ok(Self { board, points: Stones::read(reader)? })
    }

    fn text(&self) -> String {
        board::spaced(&self.board) + &self.points.text()
    }

    fn validate(&self) -> Result<(), Error> {
        limit("the number of flips", self.points.0.len(), 1..=10)
    }

    fn answer(&self) -> Result<String, Error> {
        Ok(board::spaced(&reference::flip(self.board.clone(), &self.points.0, |_, _, _| ())))
    }

    fn smaller(&self) -> Candidates<Self> {
        let (board, points) = (self.board.clone(), self.points.clone());
        let plainer = shrink::plainer_blocks(&board, |_, _, _| 0)
            .map(move |board| Self { board, points: points.clone() });
        Box::new(
            plainer.chain(
                self.points.smaller().map(move |points| Self { board: board.clone(), points }),
            ),
        )
    }

    fn record(&self) -> Result<Recorder, Error> {
        let tile = |cell| if cell == 1 { STONE } else { Paint::Blank.plain() };
        let legend = [(tile(1), "1"), (tile(0), "0")];
        let caption = format!("{} to flip", counted(self.points.0.len(), "cross", "crosses"));
        let mut film = Recorder::new(board::map(&self.board, tile), &legend, caption);
        let mut lines = 0;
        reference::flip(self.board.clone(), &self.points.0, |board, line, index| {
            film.redraw(|r, c, _| tile(board[r][c]));
            film.step(format!("cross {}: {line} {} flips", lines / 2 + 1, index + 1));
            lines += 1;
        });
        Ok(film)
    }
}
