mod front;

use crate::Pos;
use front::Front;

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
        let mut front = Front::new(self.tiles, &mut open.tiles, self.stride);
        let mut steps = 0;
        loop {
            steps += front.follow_corridor();
            if !front.step() {
                return steps;
            }
            steps += 1;
        }
    }
}
