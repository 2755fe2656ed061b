//! A model's run as a series of pictures.

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::num::NonZeroI32;

use crate::board::Size;
use crate::error::{promise, Result};
use crate::model::show::{Scene, Watcher};

/// Longer runs show only every second step, or every fourth, and so on.
const MAX_FRAMES: usize = 2_048;
/// So do runs that would look at more cells than this.
const MAX_LOOKS: usize = 200_000_000;
/// And runs that redraw more tiles than this, beyond drawing each once.
const MAX_REDRAWN: usize = 800_000;

/// A board, and how it changes. `T` is a tile, or its place in a list of tiles.
#[derive(Debug)]
#[non_exhaustive]
pub struct Replay<T = Tile> {
    /// The width of the board.
    pub cols: usize,
    /// The side of the boxes that the board is ruled into, if it is.
    pub boxes: Option<usize>,
    /// How many tiles make one numbered row or column; 0 if numbers would mislead.
    pub ruler: usize,
    /// What the tiles mean.
    pub legend: Vec<(Tile, &'static str)>,
    /// The board before any step, in reading order.
    pub start: Vec<T>,
    /// The first one shows the start, and the last one the end.
    pub frames: Vec<Frame<T>>,
    /// How many steps a frame stands for: 1, unless the run was too long.
    pub stride: usize,
    /// The model's output.
    pub answer: String,
}

/// One picture.
#[derive(Debug)]
#[non_exhaustive]
pub struct Frame<T = Tile> {
    /// How many steps lead up to it.
    pub step: usize,
    /// What its last step did.
    pub caption: String,
    /// The cells changed since the frame before, by rising index into [`Replay::start`].
    pub changes: Vec<(usize, T)>,
}

/// How a cell looks. Two tiles of a replay always differ in mark or lightness, not in hue alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tile {
    /// Its background.
    pub paint: Paint,
    /// Whether the background is washed out.
    pub faint: bool,
    /// What is written on it.
    pub mark: Mark,
    /// A small number below its mark, such as a count.
    pub note: Option<NonZeroI32>,
}

/// A background. The viewer chooses the exact colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    /// Nothing is there.
    Blank,
    /// An obstacle.
    Wall,
    /// Red.
    Red,
    /// Green.
    Green,
    /// Blue.
    Blue,
    /// Purple.
    Purple,
    /// Yellow.
    Yellow,
    /// Orange, for a story that names it: it is close to red.
    Orange,
    /// White, also on a dark page.
    White,
    /// An amount from 0 to 100.
    Level(u8),
}

/// What is written on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A letter or a symbol, or a space for nothing.
    Sign(char),
    /// A number.
    Number(i64),
}

impl Paint {
    /// With nothing written on it.
    pub const fn plain(self) -> Tile {
        self.sign(' ')
    }

    /// With `sign` written on it.
    pub const fn sign(self, sign: char) -> Tile {
        Tile { paint: self, faint: false, mark: Mark::Sign(sign), note: None }
    }

    /// With `number` written on it.
    pub const fn number(self, number: usize) -> Tile {
        Tile { mark: Mark::Number(number as i64), ..self.plain() }
    }

    /// `amount` written on a background that deepens up to `most`.
    pub const fn amount(amount: i32, most: i32) -> Tile {
        let share = if amount < most { amount as i64 * 100 / most as i64 } else { 100 };
        let paint = Self::Level(if share < 0 { 0 } else { share as u8 });
        Tile { mark: Mark::Number(amount as i64), ..paint.plain() }
    }
}

impl Tile {
    /// No part of the picture: a gap, or what a smaller frame leaves over.
    pub(crate) const NONE: Self = Paint::Blank.plain().faint();

    /// With its background washed out.
    pub const fn faint(self) -> Self {
        Self { faint: true, ..self }
    }

    /// With `number` below its mark, unless that is 0.
    pub const fn noted(self, number: i32) -> Self {
        Self { note: NonZeroI32::new(number), ..self }
    }
}

/// "1 day" or "2 days", written out only if it is shown.
pub fn counted<'a, N>(count: N, one: &'a str, many: &'a str) -> impl Display + 'a
where
    N: Display + PartialEq + From<u8> + 'a,
{
    struct Counted<'a, N>(N, &'a str);
    impl<N: Display> Display for Counted<'_, N> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            write!(f, "{} {}", self.0, self.1)
        }
    }
    let noun = if count == N::from(1) { one } else { many };
    Counted(count, noun)
}

/// Keeps some of the frames of a run whose length is known from an earlier one.
pub struct Recorder {
    size: Size,
    last_step: usize,
    pub stride: usize,
    pub tiles: Vec<Tile>,
    places: HashMap<Tile, u32>,
    pub start: Vec<u32>,
    pub frames: Vec<Frame<u32>>,
    board: Vec<u32>,
    redrawn: usize,
}

impl Watcher for Recorder {
    fn see(&mut self, scene: &Scene) -> Result<()> {
        self.offer(scene)
    }
}

impl Recorder {
    /// For so many `frames` of `size`, keeping one in `stride` at most.
    pub fn new(frames: usize, size: Size, stride: usize) -> Self {
        let most = MAX_FRAMES.min(MAX_LOOKS / size.area().max(1)).max(1);
        let last_step = frames.saturating_sub(1);
        let stride = stride.max(last_step.div_ceil(most).next_power_of_two());
        let (tiles, places, start, frames, board) = Default::default();
        Self { size, last_step, stride, tiles, places, start, frames, board, redrawn: 0 }
    }

    /// Whether so much changes that the run must be recorded again, with a longer stride.
    pub fn is_full(&self) -> bool {
        self.redrawn > self.size.area() + MAX_REDRAWN
    }

    fn offer(&mut self, scene: &Scene) -> Result<()> {
        let step = scene.number;
        if !step.is_multiple_of(self.stride) && step != self.last_step {
            return Ok(());
        }
        let mut changes = Vec::new();
        for (cell, tile) in self.size.positions().map(|pos| scene.tile(pos)).enumerate() {
            if step == 0 {
                let place = self.place(tile);
                self.board.push(place);
            } else if self.tiles[self.board[cell] as usize] != tile {
                self.board[cell] = self.place(tile);
                changes.push((cell, self.board[cell]));
            }
        }
        if step == 0 {
            self.start = self.board.clone();
        }
        changes.shrink_to_fit();
        self.redrawn += changes.len();
        self.frames.push(Frame { step, caption: scene.step(false).english, changes });
        promise(!self.is_full(), "too much changes")
    }

    fn place(&mut self, tile: Tile) -> u32 {
        // A large board has few tiles, and comparing is quicker than hashing.
        if let Some(place) = self.tiles.iter().take(4).position(|&known| known == tile) {
            return place as u32;
        }
        *self.places.entry(tile).or_insert_with(|| {
            self.tiles.push(tile);
            self.tiles.len() as u32 - 1
        })
    }
}
