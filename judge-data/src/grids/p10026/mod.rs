//! BOJ 10026, Red-green colour blindness.

mod reference;

use std::ops::RangeInclusive;

use super::board::{self, build, Board};
use super::puzzle::{limit, Extreme, Puzzle, Shape};
use super::reader::Reader;
use super::replay::{counted, Paint, Recorder};
use super::shapes::{self, any_way, maze, patches, snake, spiral};
use super::shrink::{self, Candidates};
use super::Error;
use crate::Rng;

const SIDE: RangeInclusive<usize> = 1..=100;

pub struct Picture(Board<u8>);

fn square(size: usize) -> (usize, usize) {
    let side = shapes::scaled(size, SIDE);
    (side, side)
}

fn noise(rng: &mut Rng, size: (usize, usize), colours: &[u8]) -> Picture {
    Picture(build(size, |_, _| rng.pick(colours)))
}

fn painted(rng: &mut Rng, pattern: &[Vec<bool>], figure: &[u8], ground: &[u8]) -> Picture {
    Picture(board::map(pattern, |is_figure| rng.pick(if is_figure { figure } else { ground })))
}

/// The pattern, mirrored, in colours that one viewer or both can tell apart.
fn any_colours(rng: &mut Rng, pattern: Board<bool>) -> Picture {
    let pairs = [("R", "G"), ("G", "B"), ("B", "R"), ("RG", "B"), ("B", "RRRG")];
    let (figure, ground) = rng.pick(&pairs);
    let pattern = any_way(rng, pattern);
    painted(rng, &pattern, figure.as_bytes(), ground.as_bytes())
}

fn chessboard(rng: &mut Rng, side: usize, figure: &[u8], ground: &[u8]) -> Picture {
    painted(rng, &build((side, side), |r, c| (r + c) % 2 == 0), figure, ground)
}

impl Puzzle for Picture {
    const SHAPES: &'static [Shape<Self>] = &[
        ("noise", |rng, size| noise(rng, square(size), b"RGB")),
        ("mostly-one-colour", |rng, size| {
            let colours = rng.pick(&[b"RRRRGB", b"GGGGRB", b"BBBBRG"]);
            noise(rng, square(size), colours)
        }),
        ("patches", |rng, size| Self(patches(rng, square(size), b"RGB"))),
        ("maze", |rng, size| {
            let pattern = maze(rng, square(size));
            any_colours(rng, pattern)
        }),
        ("corridor", |rng, size| {
            let pattern = [spiral, snake][rng.below(2)](square(size));
            let pattern = shapes::dented(rng, pattern, 2);
            any_colours(rng, pattern)
        }),
    ];
    const SIZES: &'static [usize] = &[12, 24, 45, 70, 100];
    const EXTREMES: &'static [Extreme<Self>] = &[
        ("largest-in-one-colour", |rng| noise(rng, (100, 100), b"G")),
        ("largest-red-green-chessboard", |rng| chessboard(rng, 100, b"R", b"G")),
        ("hard-random", |rng| noise(rng, (100, 100), b"RGB")),
        ("hard-chessboard", |rng| chessboard(rng, 100, b"RG", b"B")),
        ("hard-spiral", |rng| painted(rng, &spiral((100, 100)), b"R", b"B")),
        ("beyond-ten-times-the-cells", |rng| Self(patches(rng, (317, 317), b"RGB"))),
        ("beyond-long-spiral", |rng| painted(rng, &spiral((317, 317)), b"G", b"R")),
        ("beyond-many-regions", |rng| chessboard(rng, 317, b"B", b"G")),
    ];

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let side = reader.number("a side", 1..=1000)?;
        reader.letters(side, side, "RGB").map(Self)
    }

    fn text(&self) -> String {
        format!("{}\n{}", self.0.len(), board::packed(&self.0))
    }

    fn validate(&self) -> Result<(), Error> {
        limit("the side", self.0.len(), SIDE)
    }

    fn answer(&self) -> Result<String, Error> {
        let (three_colours, colour_blind) = reference::both_counts(&self.0);
        Ok(format!("{three_colours} {colour_blind}\n"))
    }

    fn smaller(&self) -> Candidates<Self> {
        let plainer = shrink::plainer_blocks(&self.0, |_, _, _| b'B');
        Box::new(shrink::smaller_squares(&self.0).chain(plainer).map(Self))
    }

    fn record(&self) -> Result<Recorder, Error> {
        let paint = |colour| match colour {
            b'R' => Paint::Red,
            b'G' => Paint::Green,
            _ => Paint::Blue,
        };
        let waiting = |colour| paint(colour).sign(char::from(colour)).faint();
        let legend = [
            (waiting(b'R'), "red"),
            (waiting(b'G'), "green"),
            (waiting(b'B'), "blue"),
            (Paint::Blue.number(2), "counted, in region 2"),
        ];
        let count = |film: &mut Recorder, picture: &Board<u8>, viewer: &str| {
            let mut cells = Vec::new();
            let regions = reference::regions(picture, |r, c, region| cells.push((region, r, c)));
            for region in cells.chunk_by(|a, b| a.0 == b.0) {
                for &(number, r, c) in region {
                    film.set((r, c), paint(picture[r][c]).number(number));
                }
                let cells = counted(region.len(), "cell", "cells");
                film.step(format!("{viewer}: region {} has {cells}", region[0].0));
            }
            counted(regions, "region", "regions")
        };

        let caption = "first, as seen in three colours".to_owned();
        let mut film = Recorder::new(board::map(&self.0, waiting), &legend, caption);
        let first = count(&mut film, &self.0, "three colours");
        let merged = reference::without_green(&self.0);
        film.redraw(|r, c, _| waiting(merged[r][c]));
        film.step(format!("that makes {first}; now again, with green seen as red"));
        let second = count(&mut film, &merged, "green as red");
        film.step(format!("{first} in three colours, {second} with green as red"));
        Ok(film)
    }
}
