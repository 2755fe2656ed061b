//! The frontier of a breadth-first search over tiles of 8×8 bits.

use std::mem;

const TOP_EDGE: u64 = 0x0101_0101_0101_0101;
const BOTTOM_EDGE: u64 = TOP_EDGE << 7;
/// Pieces that cross into other tiles together.
const BATCH: usize = 64;

/// A tile, and some cells of it.
type Spot = (usize, u64);

pub(super) struct Front<'a> {
    /// The cells that can still be reached.
    open: &'a mut [u64],
    stride: usize,
    /// What the last step reached.
    pieces: Vec<Piece>,
    merge_above: usize,
    // Scratch space for each pass of a step. `by_tile` is all zeros between steps.
    leaving: Vec<Spot>,
    arriving: [Spot; 4 * BATCH],
    by_tile: Vec<u64>,
}

#[derive(Clone, Copy)]
struct Piece {
    tile: usize,
    cells: u64,
    /// The cells of this tile that had an open neighbour in another when the piece arrived.
    /// Until it touches one, a step need not look beyond the tile.
    exits: u64,
}

// Which way a front goes is unpredictable, so the passes of a step do not branch on it: they
// write each candidate to its list, and keep it only by counting it.
impl<'a> Front<'a> {
    /// `sources` and `open` are the tiles of two grids of one size.
    pub(super) fn new(mut sources: Vec<u64>, open: &'a mut [u64], stride: usize) -> Self {
        let mut pieces = Vec::new();
        for (tile, cells) in sources.iter_mut().enumerate().filter(|(_, cells)| **cells != 0) {
            pieces.push(Piece::new((tile, mem::take(cells)), open, stride));
        }
        let (leaving, arriving) = (Vec::new(), [(0, 0); 4 * BATCH]);
        Self { open, stride, pieces, merge_above: 0, leaving, arriving, by_tile: sources }
    }

    /// Takes every open cell beside the front, and says whether there was one.
    #[inline]
    pub(super) fn step(&mut self) -> bool {
        let at_exits = self.step_within_tiles();
        self.cross_edges(at_exits);
        // Merging pays on a wide front, which splits at every step, and not in a maze.
        if self.pieces.len() > self.merge_above {
            self.merge();
            self.merge_above = self.pieces.len() + self.pieces.len() / 4 + 8;
        }
        !self.pieces.is_empty()
    }

    /// Steps for as long as the front is one piece, with no list to keep, and counts the steps.
    #[inline]
    pub(super) fn follow_corridor(&mut self) -> usize {
        let [mut piece] = self.pieces[..] else { return 0 };
        let (open, mut steps) = (&mut *self.open, 0);
        loop {
            let here = &mut open[piece.tile];
            while piece.cells & piece.exits == 0 && around(piece.cells) & *here != 0 {
                piece.cells = around(piece.cells) & *here;
                *here ^= piece.cells;
                steps += 1;
            }
            let stays = around(piece.cells) & *here != 0;
            let ways = beyond((piece.tile, piece.cells), open, self.stride);
            let mut ways = ways.into_iter().filter(|&(_, cells)| cells != 0);
            let (false, Some((tile, cells)), None) = (stays, ways.next(), ways.next()) else {
                self.pieces[0] = piece;
                return steps;
            };
            open[tile] ^= cells;
            piece = Piece::new((tile, cells), open, self.stride);
            steps += 1;
        }
    }

    /// Lists in `leaving` the pieces that were at an exit, and counts them.
    #[inline]
    fn step_within_tiles(&mut self) -> usize {
        if self.leaving.len() < self.pieces.len() {
            self.leaving.resize(self.pieces.len(), (0, 0));
        }
        let (open, pieces, leaving) =
            (&mut *self.open, &mut self.pieces[..], &mut self.leaving[..]);
        let (mut alive, mut at_exits) = (0, 0);
        for index in 0..pieces.len() {
            let Piece { tile, cells, exits } = pieces[index];
            let reached = around(cells) & open[tile];
            open[tile] ^= reached;
            pieces[alive] = Piece { tile, cells: reached, exits };
            alive += usize::from(reached != 0);
            leaving[at_exits] = (tile, cells);
            at_exits += usize::from(cells & exits != 0);
        }
        self.pieces.truncate(alive);
        at_exits
    }

    /// Adds a piece for each tile that one of `leaving[..count]` can enter.
    #[inline]
    fn cross_edges(&mut self, count: usize) {
        let (open, stride) = (&mut *self.open, self.stride);
        for batch in self.leaving[..count].chunks(BATCH) {
            let mut arrived = 0;
            for &spot in batch {
                let ways = beyond(spot, open, stride);
                // In the open, the next tile's own piece has mostly got there first.
                if ways.iter().fold(0, |any, &(_, cells)| any | cells) == 0 {
                    continue;
                }
                for (tile, cells) in ways {
                    open[tile] ^= cells;
                    self.arriving[arrived] = (tile, cells);
                    arrived += usize::from(cells != 0);
                }
            }
            let arrivals = self.arriving[..arrived].iter();
            self.pieces.extend(arrivals.map(|&spot| Piece::new(spot, open, stride)));
        }
    }

    /// Joins the pieces that share a tile.
    fn merge(&mut self) {
        let (pieces, by_tile) = (&mut self.pieces[..], &mut self.by_tile[..]);
        let mut count = 0;
        for index in 0..pieces.len() {
            let piece = pieces[index];
            let is_first = by_tile[piece.tile] == 0;
            by_tile[piece.tile] |= piece.cells;
            pieces[count] = piece;
            count += usize::from(is_first);
        }
        self.pieces.truncate(count);
        for piece in &mut self.pieces {
            piece.cells = mem::take(&mut by_tile[piece.tile]);
        }
    }
}

impl Piece {
    #[inline]
    fn new((tile, cells): Spot, open: &[u64], stride: usize) -> Self {
        let top = open[tile - stride] >> 7 & TOP_EDGE;
        let bottom = open[tile + stride] << 7 & BOTTOM_EDGE;
        Self { tile, cells, exits: top | bottom | open[tile - 1] >> 56 | open[tile + 1] << 56 }
    }
}

/// The neighbours of `cells` within their tile.
#[inline]
fn around(cells: u64) -> u64 {
    cells << 8 | cells >> 8 | (cells & !TOP_EDGE) >> 1 | (cells & !BOTTOM_EDGE) << 1
}

/// The open neighbours of `cells` in each of the four tiles beside theirs.
#[inline]
fn beyond((tile, cells): Spot, open: &[u64], stride: usize) -> [Spot; 4] {
    let enter = |tile: usize, cells: u64| (tile, cells & open[tile]);
    [
        enter(tile - stride, (cells & TOP_EDGE) << 7),
        enter(tile - 1, cells << 56),
        enter(tile + 1, cells >> 56),
        enter(tile + stride, (cells & BOTTOM_EDGE) >> 7),
    ]
}
