//! BOJ 1987, Alphabet.

mod reference;

use std::ops::RangeInclusive;

use super::board::{self, build, Board};
use super::puzzle::{limit, Extreme, Puzzle, Shape};
use super::reader::Reader;
use super::replay::{counted, Paint, Recorder};
use super::shapes;
use super::shrink::{self, Candidates};
use super::Error;
use crate::Rng;

const SIDE: RangeInclusive<usize> = 1..=20;
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub struct Letters(Board<u8>);

fn sides(rng: &mut Rng, size: usize) -> (usize, usize) {
    shapes::rectangle(rng, size.max(6), SIDE)
}

fn letters(rng: &mut Rng, count: usize) -> Vec<u8> {
    let mut letters = ALPHABET.as_bytes().to_vec();
    rng.shuffle(&mut letters);
    letters[..count].to_vec()
}

/// At most half as many letters as cells, so that walks get in their own way.
fn noise(size: (usize, usize), rng: &mut Rng, most: usize) -> Letters {
    let letters = letters(rng, (size.0 * size.1 / 2).clamp(3, most));
    Letters(build(size, |_, _| rng.pick(&letters)))
}

/// A winding walk through different letters. The other cells repeat its first `decoys` letters,
/// so they look like ways on and spoil the real one.
fn planted(size: (usize, usize), rng: &mut Rng, decoys: usize) -> Letters {
    let letters = letters(rng, 26);
    let mut walk = vec![(0, 0)];
    while let Some(&(r, c)) = walk.last().filter(|_| walk.len() < 26) {
        let mut ways = board::neighbours(r, c).to_vec();
        ways.retain(|&(r, c)| r < size.0 && c < size.1 && !walk.contains(&(r, c)));
        if ways.is_empty() {
            break;
        }
        walk.push(rng.pick(&ways));
    }
    let decoys = &letters[..decoys.min(walk.len())];
    Letters(build(size, |r, c| match walk.iter().position(|&cell| cell == (r, c)) {
        Some(step) => letters[step],
        None => rng.pick(decoys),
    }))
}

/// The alphabet in order along `path`, and A everywhere else.
fn along(size: (usize, usize), path: impl Iterator<Item = (usize, usize)>) -> Letters {
    let mut board = build(size, |_, _| b'A');
    path.zip(ALPHABET.bytes()).for_each(|((r, c), letter)| board[r][c] = letter);
    Letters(board)
}

impl Puzzle for Letters {
    const SHAPES: &'static [Shape<Self>] = &[
        ("few-letters", |rng, size| noise(sides(rng, size), rng, 9)),
        ("some-letters", |rng, size| noise(sides(rng, size), rng, 16)),
        ("noise", |rng, size| noise(sides(rng, size), rng, 26)),
        ("one-way", |rng, size| planted(sides(rng, size), rng, 2)),
        ("decoys", |rng, size| planted(sides(rng, size), rng, 12)),
        ("spoilt-diagonals", |rng, size| {
            let (size, letters) = (sides(rng, size), letters(rng, 14));
            let letter =
                |r, c| if rng.chance(25) { rng.pick(&letters) } else { letters[(r + c) % 14] };
            Self(build(size, letter))
        }),
    ];
    const SIZES: &'static [usize] = &[16, 22, 32, 50, 100];
    const EXTREMES: &'static [Extreme<Self>] = &[
        ("along-the-last-column", |_| {
            along((20, 20), (0..20).map(|c| (0, c)).chain((1..20).map(|r| (r, 19))))
        }),
        ("along-the-last-row", |_| {
            along((20, 20), (0..20).map(|r| (r, 0)).chain((1..20).map(|c| (19, c))))
        }),
        ("beyond-one-row", |_| along((1, 4000), (0..26).map(|c| (0, c)))),
        ("beyond-one-column", |_| along((4000, 1), (0..25).map(|r| (r, 0)))),
        ("beyond-ten-times-the-cells", |rng| noise((64, 64), rng, 26)),
        ("beyond-long-diagonals", |_| Self(build((64, 64), |r, c| b'A' + ((r + c) % 25) as u8))),
    ];

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let rows = reader.number("a height", 1..=100_000)?;
        let cols = reader.number("a width", 1..=100_000)?;
        reader.at_most(1_000_000, rows, cols)?;
        reader.letters(rows, cols, ALPHABET).map(Self)
    }

    fn text(&self) -> String {
        let (rows, cols) = board::size(&self.0);
        format!("{rows} {cols}\n{}", board::packed(&self.0))
    }

    fn validate(&self) -> Result<(), Error> {
        let (rows, cols) = board::size(&self.0);
        limit("the height", rows, SIDE)?;
        limit("the width", cols, SIDE)
    }

    fn answer(&self) -> Result<String, Error> {
        Ok(format!("{}\n", reference::longest_walk(&self.0).len()))
    }

    fn smaller(&self) -> Candidates<Self> {
        // The first letter is as good as a wall.
        let first = self.0[0][0];
        let walled = shrink::plainer_blocks(&self.0, move |_, _, _| first);
        let mut met = Vec::new();
        let in_order = board::map(&self.0, |letter| {
            if !met.contains(&letter) {
                met.push(letter);
            }
            b'A' + met.iter().take_while(|&&earlier| earlier != letter).count() as u8
        });
        Box::new(shrink::fewer_lines(&self.0).chain([in_order]).chain(walled).map(Self))
    }

    fn record(&self) -> Result<Recorder, Error> {
        let free = |letter| Paint::Blank.sign(char::from(letter));
        let piece = |letter| Paint::Yellow.sign(char::from(letter));
        let walked = |letter| Paint::Blue.sign(char::from(letter));
        let barred = |letter| Paint::Wall.sign(char::from(letter)).faint();
        let legend = [
            (piece(b'A'), "the piece"),
            (walked(b'A'), "its walk"),
            (barred(b'A'), "letter already used"),
            (free(b'A'), "free"),
        ];
        let caption = "one of the longest walks, from the top left".to_owned();
        let mut film = Recorder::new(board::map(&self.0, free), &legend, caption);

        let mut word = String::new();
        for (r, c) in reference::longest_walk(&self.0) {
            let letter = self.0[r][c];
            film.redraw(|r, c, tile| match self.0[r][c] {
                other if tile == piece(other) => walked(other),
                other if other == letter => barred(letter),
                _ => tile,
            });
            film.set((r, c), piece(letter));
            word.push(char::from(letter));
            film.step(format!("cell {}: {word}", word.len()));
        }
        film.step(format!("no walk covers more than {}", counted(word.len(), "cell", "cells")));
        Ok(film)
    }
}
