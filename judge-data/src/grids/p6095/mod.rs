//! CodeUp 6095, Place stones.

mod reference;

use super::board::{self, build};
use super::puzzle::{limit, promise, Extreme, Puzzle, Shape};
use super::reader::{Reader, MAX_COUNT};
use super::replay::{counted, Paint, Recorder, Tile};
use super::shapes::{edgy, scaled};
use super::shrink::{self, Candidates};
use super::Error;
use crate::Rng;
use reference::SIDE;

/// Points on a Go board. The cross flips end their input with the same list.
#[derive(Clone)]
pub struct Stones(pub Vec<(usize, usize)>);

pub const STONE: Tile = Paint::Blue.sign('●');

impl Stones {
    pub fn scattered(rng: &mut Rng, count: usize) -> Self {
        Self((0..count).map(|_| (edgy(rng, 0..=SIDE - 1), edgy(rng, 0..=SIDE - 1))).collect())
    }

    /// Close together, so that they share rows and columns.
    pub fn clustered(rng: &mut Rng, count: usize) -> Self {
        let (top, left) = (edgy(rng, 0..=SIDE - 5), edgy(rng, 0..=SIDE - 5));
        Self((0..count).map(|_| (top + rng.below(5), left + rng.below(5))).collect())
    }
}

impl Puzzle for Stones {
    const SHAPES: &'static [Shape<Self>] = &[
        ("scattered", |rng, size| Self::scattered(rng, scaled(size, 1..=10))),
        ("clustered", |rng, size| Self::clustered(rng, scaled(size, 1..=10))),
    ];
    const SIZES: &'static [usize] = &[15, 30, 45, 60, 80, 90, 100];
    const EXTREMES: &'static [Extreme<Self>] =
        &[("beyond-every-point", |_| Self(board::positions((SIDE, SIDE)).collect()))];

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let count = reader.number("a count", 0..=MAX_COUNT)?;
        (0..count).map(|_| reader.position(SIDE, SIDE)).collect::<Result<_, _>>().map(Self)
    }

    fn text(&self) -> String {
        let lines = self.0.iter().map(|(r, c)| format!("{} {}\n", r + 1, c + 1));
        format!("{}\n{}", self.0.len(), lines.collect::<String>())
    }

    fn validate(&self) -> Result<(), Error> {
        limit("the number of stones", self.0.len(), 1..=10)?;
        let distinct = (0..self.0.len()).all(|at| !self.0[..at].contains(&self.0[at]));
        promise(distinct, "no two stones may be on the same point")
    }

    fn answer(&self) -> Result<String, Error> {
        Ok(board::spaced(&reference::place(&self.0, |_, _| ())))
    }

    fn smaller(&self) -> Candidates<Self> {
        Box::new(shrink::simpler_positions(&self.0).map(Self))
    }

    fn record(&self) -> Result<Recorder, Error> {
        let legend = [(STONE, "stone (1)"), (Paint::Blank.plain(), "empty (0)")];
        let caption = format!("{} to place", counted(self.0.len(), "stone", "stones"));
        let tiles = build((SIDE, SIDE), |_, _| Paint::Blank.plain());
        let mut film = Recorder::new(tiles, &legend, caption);
        reference::place(&self.0, |r, c| {
            film.set((r, c), STONE);
            film.step(format!("a stone goes on row {}, column {}", r + 1, c + 1));
        });
        Ok(film)
    }
}
