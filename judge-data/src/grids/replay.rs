//! A reference's run as a series of pictures.

use super::board::{self, Board};

/// Longer runs show only every second step, or every fourth, and so on.
const MAX_FRAMES: usize = 2_048;
/// So do runs that redraw more tiles than this, beyond drawing each once.
const MAX_REDRAWN: usize = 800_000;

/// A board, and how it changes.
#[derive(Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The width of the board.
    pub cols: usize,
    /// The side of the boxes that the board is ruled into, if it is.
    pub boxes: Option<usize>,
    /// What the tiles mean.
    pub legend: Vec<(Tile, &'static str)>,
    /// The board before any step, in reading order.
    pub start: Vec<Tile>,
    /// The first one shows the start, and the last one the end.
    pub frames: Vec<Frame>,
    /// How many steps a frame stands for: 1, unless the run was too long.
    pub stride: usize,
    /// The reference's output.
    pub answer: String,
}

/// One picture.
#[derive(Debug)]
#[non_exhaustive]
pub struct Frame {
    /// How many steps lead up to it.
    pub step: usize,
    /// What its last step did.
    pub caption: String,
    /// The cells touched since the frame before, by rising index into [`Replay::start`].
    pub changes: Vec<(usize, Tile)>,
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
    /// An amount from 0 to 100.
    Level(u8),
}

/// What is written on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// A letter or a symbol, or a space for nothing.
    Sign(char),
    /// A number.
    Number(usize),
}

impl Paint {
    pub(super) const fn plain(self) -> Tile {
        self.sign(' ')
    }

    pub(super) const fn sign(self, sign: char) -> Tile {
        Tile { paint: self, faint: false, mark: Mark::Sign(sign) }
    }

    pub(super) const fn number(self, number: usize) -> Tile {
        Tile { paint: self, faint: false, mark: Mark::Number(number) }
    }
}

impl Tile {
    pub(super) const fn faint(self) -> Self {
        Self { faint: true, ..self }
    }
}

/// "1 day" or "2 days".
pub(super) fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Collects frames, and merges them in pairs whenever there are too many.
pub(super) struct Recorder {
    replay: Replay,
    board: Board<Tile>,
    /// The step in progress, with the changes of the skipped steps before it.
    open: Frame,
    drawn: usize,
}

impl Recorder {
    pub fn new(board: Board<Tile>, legend: &[(Tile, &'static str)], caption: String) -> Self {
        let replay = Replay {
            cols: board::size(&board).1,
            boxes: None,
            legend: legend.to_vec(),
            start: board.concat(),
            frames: vec![Frame { step: 0, caption, changes: Vec::new() }],
            stride: 1,
            answer: String::new(),
        };
        let open = Frame { step: 0, caption: String::new(), changes: Vec::new() };
        Self { replay, board, open, drawn: 0 }
    }

    pub fn rule_boxes(&mut self, side: usize) {
        self.replay.boxes = Some(side);
    }

    /// Makes a cell part of this step, even if it looks the same as before.
    pub fn set(&mut self, (r, c): (usize, usize), tile: Tile) {
        self.board[r][c] = tile;
        self.open.changes.push((r * self.replay.cols + c, tile));
    }

    /// Sets the cells where `tile(row, column, old tile)` differs from the old tile.
    pub fn redraw(&mut self, mut tile: impl FnMut(usize, usize, Tile) -> Tile) {
        for (r, c) in board::positions(board::size(&self.board)) {
            let new = tile(r, c, self.board[r][c]);
            if new != self.board[r][c] {
                self.set((r, c), new);
            }
        }
    }

    /// Ends a step.
    pub fn step(&mut self, caption: String) {
        while self.replay.frames.len() > MAX_FRAMES
            || self.drawn > self.replay.start.len() + MAX_REDRAWN
        {
            self.thin();
        }
        self.open.step += 1;
        self.open.caption = caption;
        if self.open.step.is_multiple_of(self.replay.stride) {
            self.keep();
        }
    }

    fn keep(&mut self) {
        let Frame { step, caption, changes } = &mut self.open;
        let changes = latest(std::mem::take(changes));
        self.drawn += changes.len();
        self.replay.frames.push(Frame { step: *step, caption: caption.clone(), changes });
    }

    fn thin(&mut self) {
        self.replay.stride *= 2;
        self.drawn = 0;
        let mut carried = Vec::new();
        for mut frame in std::mem::take(&mut self.replay.frames) {
            carried.append(&mut frame.changes);
            if frame.step.is_multiple_of(self.replay.stride) {
                frame.changes = latest(std::mem::take(&mut carried));
                self.drawn += frame.changes.len();
                self.replay.frames.push(frame);
            }
        }
        self.open.changes.splice(..0, carried);
    }

    pub fn finish(mut self, answer: String) -> Replay {
        if !self.open.step.is_multiple_of(self.replay.stride) {
            self.keep();
        }
        Replay { answer, ..self.replay }
    }
}

/// The last change to each cell, in reading order.
fn latest(mut changes: Vec<(usize, Tile)>) -> Vec<(usize, Tile)> {
    changes.reverse();
    changes.sort_by_key(|&(cell, _)| cell);
    changes.dedup_by_key(|&mut (cell, _)| cell);
    changes
}
