//! The grid itself: making one, and getting at its cells.

mod moves;
mod regions;
mod reshape;

pub use moves::{Neighbours, Positions, Ray};

use crate::Pos;
use std::ops::{Index, IndexMut};

/// A rectangle of cells in one flat `Vec`, indexed by [`Pos`].
/// Indexing off the grid panics.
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
    pub fn from_fn(rows: usize, cols: usize, cell: impl FnMut(Pos) -> T) -> Self {
        Self { rows, cols, cells: Positions::new(rows, cols).map(cell).collect() }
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
    pub fn mapped<U>(&self, cell: impl FnMut(Pos) -> U) -> Grid<U> {
        Grid::from_fn(self.rows, self.cols, cell)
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

    /// The cells of one row. Panics if there is no such row.
    pub fn row_cells(&self, row: usize) -> &[T] {
        &self.cells[row * self.cols..][..self.cols]
    }

    /// The cells of one row, to change. Panics if there is no such row.
    pub fn row_cells_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.cells[row * self.cols..][..self.cols]
    }

    /// The positions that hold `value`, in reading order.
    pub fn positions_of(&self, value: T) -> Vec<Pos>
    where
        T: PartialEq,
    {
        self.positions().filter(|&pos| self[pos] == value).collect()
    }

    #[inline]
    pub(crate) fn offset(&self, pos: Pos) -> usize {
        // A column too far would land in the next row. A row too far misses the `Vec`.
        assert!(pos.col < self.cols, "the column is off the grid");
        pos.row * self.cols + pos.col
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}
