//! A reference's run as a series of pictures.

use super::board::{self, Board};
pub use crate::frames::{Frame, Mark, Paint, Replay, Tile};

/// Longer runs show only every second step, or every fourth, and so on.
const MAX_FRAMES: usize = 2_048;
/// So do runs that redraw more tiles than this, beyond drawing each once.
const MAX_REDRAWN: usize = 800_000;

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
            ruler: 1,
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

/// "1 day" or "2 days".
pub(super) fn counted(count: usize, one: &str, many: &str) -> String {
    crate::frames::counted(count, one, many).to_string()
}
