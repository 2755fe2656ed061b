//! What each cell gets from its neighbours, for all cells at once.

use super::Grid;
use std::ops::AddAssign;

impl<T: Copy> Grid<T> {
    /// For each cell, the sum of `term(cell, neighbour)` over the cells that share a side with
    /// it. O(cells), and many times faster than [`neighbours`](Self::neighbours) for each cell,
    /// because it goes along whole rows.
    ///
    /// ```
    /// use gridkit::Grid;
    ///
    /// let heights = Grid::from_rows([[5, 1], [2, 3]]);
    /// let lower_sides = heights.neighbour_sums(|cell, neighbour| u8::from(neighbour < cell));
    /// assert_eq!(lower_sides, Grid::from_rows([[2, 0], [0, 2]]));
    /// ```
    #[doc(alias = "diffusion", alias = "stencil")]
    #[must_use]
    pub fn neighbour_sums<U>(&self, term: impl Fn(T, T) -> U) -> Grid<U>
    where
        U: Copy + Default + AddAssign,
    {
        let mut sums = Grid::filled(self.rows, self.cols, U::default());
        let add = |sums: &mut [U], cells: &[T], neighbours: &[T]| {
            for ((sum, &cell), &neighbour) in sums.iter_mut().zip(cells).zip(neighbours) {
                *sum += term(cell, neighbour);
            }
        };
        let (cells, cols) = (&self.cells, self.cols);
        if !cells.is_empty() {
            add(&mut sums.cells, cells, &cells[cols..]);
            add(&mut sums.cells[cols..], &cells[cols..], cells);
            for (sums, row) in sums.cells.chunks_mut(cols).zip(cells.chunks(cols)) {
                add(sums, row, &row[1..]);
                add(&mut sums[1..], &row[1..], row);
            }
        }
        sums
    }
}
