//! The grid itself: making one, and getting at its cells.

mod moves;
mod regions;
mod reshape;
mod sums;

pub use moves::{Neighbours, Positions, Ray};

use crate::Pos;
use std::ops::{Index, IndexMut};

/// A rectangle of cells in one flat `Vec`, indexed by [`Pos`].
/// Indexing off the grid panics at the caller's line, with the position and the size.
///
/// ```
/// use gridkit::{Grid, Pos};
///
/// let mut board = Grid::filled(2, 3, 0);
/// for pos in board.neighbours(Pos::new(0, 0)) {
///     board[pos] += 1;
/// }
/// assert_eq!(board, Grid::from_rows([[0, 1, 0], [1, 0, 0]]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid<T> {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(rows: usize, cols: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self { rows, cols, cells: vec![value; rows * cols] }
    }

    /// A grid with `cell(pos)` at each position.
    pub fn from_fn(rows: usize, cols: usize, mut cell: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            cells.extend((0..cols).map(|col| cell(Pos { row, col })));
        }
        Self { rows, cols, cells }
    }

    /// A grid written out row by row.
    pub fn from_rows<const COLS: usize>(rows: impl IntoIterator<Item = [T; COLS]>) -> Self {
        let rows: Vec<_> = rows.into_iter().collect();
        Self { rows: rows.len(), cols: COLS, cells: rows.into_iter().flatten().collect() }
    }

    /// A new grid of the same size with `cell(pos)` at each position. The old one
    /// does not change meanwhile, so this updates all cells at the same moment.
    ///
    /// ```
    /// let old = gridkit::Grid::from_rows([[1, 0, 0]]);
    /// let new = old.mapped(|pos| old.neighbours(pos).map(|next| old[next]).sum());
    /// assert_eq!(new, gridkit::Grid::from_rows([[0, 1, 0]]));
    /// ```
    #[must_use]
    pub fn mapped<U>(&self, cell: impl FnMut(Pos) -> U) -> Grid<U> {
        Grid::from_fn(self.rows, self.cols, cell)
    }

    /// A new grid with `convert(value)` for each value: `maze.map(|cell| cell == b'#')`.
    #[must_use]
    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U>
    where
        T: Copy,
    {
        let cells = self.cells.iter().copied().map(convert).collect();
        Grid { rows: self.rows, cols: self.cols, cells }
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// All cells in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// All cells in reading order, to change.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The cells of one row. Panics if there is no such row.
    pub fn row_cells(&self, row: usize) -> &[T] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// The cells of one row, to change. Panics if there is no such row.
    pub fn row_cells_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.cells[row * self.cols..][..self.cols]
    }

    /// Whether `pos` is on the grid.
    #[must_use]
    pub fn contains(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Whether `pos` is in the first or last row or column.
    #[must_use]
    pub fn on_border(&self, pos: Pos) -> bool {
        pos.row == 0 || pos.col == 0 || pos.row == self.rows - 1 || pos.col == self.cols - 1
    }

    /// The cell at `pos`, unless that is off the grid.
    #[must_use]
    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.contains(pos).then(|| &self[pos])
    }

    /// Exchanges two cells. Panics if one is off the grid.
    #[track_caller]
    pub fn swap(&mut self, a: Pos, b: Pos) {
        let (a, b) = (self.offset(a), self.offset(b));
        self.cells.swap(a, b);
    }

    #[track_caller]
    pub(crate) fn offset(&self, Pos { row, col }: Pos) -> usize {
        // A column too far would land in the next row. A row too far misses the `Vec`.
        let offset = row.wrapping_mul(self.cols).wrapping_add(col);
        if col >= self.cols || offset >= self.cells.len() {
            off_grid(row, col, self.rows, self.cols);
        }
        offset
    }
}

#[cold]
#[track_caller]
fn off_grid(row: usize, col: usize, rows: usize, cols: usize) -> ! {
    panic!("({}, {}) is off the grid of {rows} x {cols}", row as isize, col as isize)
}

impl<T: PartialEq> Grid<T> {
    /// The positions that hold `value`, in reading order. O(cells).
    #[must_use]
    pub fn positions_of(&self, value: T) -> Vec<Pos> {
        let mut found = Vec::new();
        for row in (0..self.rows).filter(|&row| self.row_cells(row).contains(&value)) {
            let cols = (0..).zip(self.row_cells(row)).filter(|(_, cell)| **cell == value);
            found.extend(cols.map(|(col, _)| Pos { row, col }));
        }
        found
    }

    /// The first position that holds `value`, in reading order. O(cells).
    #[must_use]
    pub fn find(&self, value: T) -> Option<Pos> {
        let at = self.cells.iter().position(|cell| *cell == value)?;
        Some(Pos { row: at / self.cols, col: at % self.cols })
    }

    /// The number of cells that hold `value`. O(cells).
    #[must_use]
    pub fn count(&self, value: T) -> usize {
        self.cells.iter().filter(|&cell| *cell == value).count()
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}
