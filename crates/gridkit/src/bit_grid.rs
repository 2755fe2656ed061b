use crate::Pos;
use std::mem;

const TOP_EDGE: u64 = 0x0101_0101_0101_0101;
const BOTTOM_EDGE: u64 = TOP_EDGE << 7;

/// A set of cells, at one bit a cell, that spreads 64 cells at a time.
///
/// ```
/// let mut input = gridkit::Input::new("2 0 0 1 0".as_bytes());
/// let [fire, mut forest] = input.layers(1, 5, 0..=2, [2, 0])?;
/// assert_eq!(fire.spread_into(&mut forest), 2);
/// assert!(forest.contains(gridkit::Pos::new(0, 4)));
/// # Ok::<(), gridkit::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BitGrid {
    rows: usize,
    cols: usize,
    /// Each tile is 8×8 cells, a byte a column. Empty tiles surround the grid, so that
    /// every real tile has four neighbours.
    tiles: Vec<u64>,
    /// Tiles in a row, with the empty one that parts it from the next.
    stride: usize,
}

impl BitGrid {
    /// The empty set on a grid of this size.
    pub fn new(rows: usize, cols: usize) -> Self {
        let stride = (cols + 7) / 8 + 1;
        Self { rows, cols, tiles: vec![0; stride * ((rows + 7) / 8 + 2)], stride }
    }

    /// Adds a cell. Panics if it is off the grid.
    pub fn insert(&mut self, pos: Pos) {
        let (tile, bit) = self.locate(pos);
        self.tiles[tile] |= bit;
    }

    /// Whether a cell is in the set. Panics if it is off the grid.
    pub fn contains(&self, pos: Pos) -> bool {
        let (tile, bit) = self.locate(pos);
        self.tiles[tile] & bit != 0
    }

    fn locate(&self, Pos { row, col }: Pos) -> (usize, u64) {
        assert!(row < self.rows && col < self.cols, "the position is off the grid");
        ((row / 8 + 1) * self.stride + col / 8, 1 << (col % 8 * 8 + row % 8))
    }

    /// Whether the set has no cell.
    pub fn is_empty(&self) -> bool {
        self.tiles.iter().all(|&tile| tile == 0)
    }

    /// Sets up to eight rows, from row `top` on, to where `cells` holds `value`.
    pub(crate) fn set_tile_row(&mut self, top: usize, cells: &[i8], value: i8) {
        let mut columns = vec![0; self.cols + 7];
        for (row, cells) in cells.chunks(self.cols.max(1)).enumerate() {
            for (column, &cell) in columns.iter_mut().zip(cells) {
                *column |= if cell == value { 1 << row } else { 0 };
            }
        }
        let tiles = &mut self.tiles[(top / 8 + 1) * self.stride..];
        for (tile, eight) in tiles.iter_mut().zip(columns.chunks_exact(8)) {
            *tile = u64::from_le_bytes(eight.try_into().unwrap_or_default());
        }
    }

    /// Spreads from all these cells at once, a step at a time through the four sides,
    /// taking from `open` each cell that is reached. Returns the number of steps
    /// that took something.
    ///
    /// A step costs only the tiles on its frontier, so the whole is O(cells) even
    /// for a corridor. Panics if the sizes differ.
    pub fn spread_into(self, open: &mut Self) -> usize {
        assert!(self.rows == open.rows && self.cols == open.cols, "the sizes differ");
        let (stride, open) = (self.stride, &mut open.tiles[..]);
        let mut scratch = self.tiles;
        // What the last step reached.
        let mut front = Vec::new();
        for (tile, cells) in scratch.iter_mut().enumerate().filter(|(_, cells)| **cells != 0) {
            front.push(Piece::new(tile, mem::take(cells), open, stride));
        }
        let (mut steps, mut merge_above) = (0, 0);
        loop {
            if let [piece] = &mut front[..] {
                steps += piece.run_alone(&mut open[piece.tile]);
            }
            step(&mut front, open, stride);
            if front.is_empty() {
                return steps;
            }
            // Merging pays on a wide front, which splits at every step, and not in a maze.
            if front.len() > merge_above {
                merge(&mut front, &mut scratch);
                merge_above = front.len() + front.len() / 4 + 8;
            }
            steps += 1;
        }
    }
}

/// Some cells of one tile.
#[derive(Clone, Copy)]
struct Piece {
    tile: usize,
    cells: u64,
    /// The cells of this tile that had an open neighbour in another when the piece arrived.
    /// Until it touches one, a step need not look beyond the tile.
    exits: u64,
}

impl Piece {
    #[inline]
    fn new(tile: usize, cells: u64, open: &[u64], stride: usize) -> Self {
        let (top, bottom) =
            (open[tile - stride] >> 7 & TOP_EDGE, open[tile + stride] << 7 & BOTTOM_EDGE);
        Self { tile, cells, exits: top | bottom | open[tile - 1] >> 56 | open[tile + 1] << 56 }
    }

    /// Follows a corridor through the tile whose `open` cells are given, with no list to
    /// keep. Returns the number of steps.
    #[inline]
    fn run_alone(&mut self, open: &mut u64) -> usize {
        let mut steps = 0;
        while self.cells & self.exits == 0 && around(self.cells) & *open != 0 {
            self.cells = around(self.cells) & *open;
            *open ^= self.cells;
            steps += 1;
        }
        steps
    }
}

/// The neighbours of `cells` within their tile.
#[inline]
fn around(cells: u64) -> u64 {
    cells << 8 | cells >> 8 | (cells & !TOP_EDGE) >> 1 | (cells & !BOTTOM_EDGE) << 1
}

/// Replaces `front` by what it can reach, which is taken from `open`.
fn step(front: &mut Vec<Piece>, open: &mut [u64], stride: usize) {
    // Backwards, so that pieces which are added or moved do not get a second turn.
    for index in (0..front.len()).rev() {
        let Piece { tile, cells, exits } = front[index];
        let inside = around(cells) & open[tile];
        open[tile] ^= inside;
        front[index].cells = inside;
        if cells & exits != 0 {
            let up = (tile - stride, (cells & TOP_EDGE) << 7);
            let down = (tile + stride, (cells & BOTTOM_EDGE) >> 7);
            for (tile, cells) in [up, (tile - 1, cells << 56), (tile + 1, cells >> 56), down] {
                let taken = cells & open[tile];
                if taken != 0 {
                    open[tile] ^= taken;
                    front.push(Piece::new(tile, taken, open, stride));
                }
            }
        }
        if inside == 0 {
            front.swap_remove(index);
        }
    }
}

/// Joins the pieces that share a tile. `scratch` is all zeros, before and after.
fn merge(pieces: &mut Vec<Piece>, scratch: &mut [u64]) {
    let mut count = 0;
    for index in 0..pieces.len() {
        let piece = pieces[index];
        let is_first = scratch[piece.tile] == 0;
        scratch[piece.tile] |= piece.cells;
        pieces[count] = piece;
        count += usize::from(is_first);
    }
    pieces.truncate(count);
    for piece in pieces {
        piece.cells = mem::take(&mut scratch[piece.tile]);
    }
}
