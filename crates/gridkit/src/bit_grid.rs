use crate::Pos;
use std::mem;

const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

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
    /// Each tile is 8×8 cells, a byte a row. Empty tiles surround the grid, so that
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
        ((row / 8 + 1) * self.stride + col / 8, 1 << (row % 8 * 8 + col % 8))
    }

    /// Whether the set has no cell.
    pub fn is_empty(&self) -> bool {
        self.tiles.iter().all(|&tile| tile == 0)
    }

    /// Adds the cells of `row` at which `cells` holds `value`.
    pub(crate) fn insert_matches(&mut self, row: usize, cells: &[i8], value: i8) {
        let tiles = &mut self.tiles[(row / 8 + 1) * self.stride..];
        for (tiles, cells) in tiles.chunks_mut(32).zip(cells.chunks(256)) {
            let mut matches = [0; 256];
            for (found, &cell) in matches.iter_mut().zip(cells) {
                *found = u8::from(cell == value);
            }
            for (tile, eight) in tiles.iter_mut().zip(matches.chunks_exact(8)) {
                // The product gathers the lowest bit of each byte in the highest byte.
                let bytes = u64::from_le_bytes(eight.try_into().unwrap_or_default());
                *tile |= bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (row % 8 * 8);
            }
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
        // The cells that the last step reached, and the tiles that have any.
        let mut reached = self.tiles;
        let mut active: Vec<_> = (0..reached.len()).filter(|&tile| reached[tile] != 0).collect();
        let mut frontier = Vec::new();
        let mut steps = 0;
        loop {
            frontier.clear();
            frontier.extend(active.drain(..).map(|tile| (tile, mem::take(&mut reached[tile]))));
            for &(tile, cells) in &frontier {
                let mut enter = |tile: usize, cells: u64| {
                    let taken = cells & open[tile];
                    if taken != 0 {
                        open[tile] ^= taken;
                        if reached[tile] == 0 {
                            active.push(tile);
                        }
                        reached[tile] |= taken;
                    }
                };
                enter(tile, within_tile(cells));
                enter(tile - stride, cells << 56);
                enter(tile - 1, (cells & LEFT_EDGE) << 7);
                enter(tile + 1, (cells & RIGHT_EDGE) >> 7);
                enter(tile + stride, cells >> 56);
            }
            if active.is_empty() {
                return steps;
            }
            steps += 1;
        }
    }
}

/// The neighbours of `cells` that are in the same tile.
#[inline]
fn within_tile(cells: u64) -> u64 {
    cells << 8 | cells >> 8 | (cells & !LEFT_EDGE) >> 1 | (cells & !RIGHT_EDGE) << 1
}
