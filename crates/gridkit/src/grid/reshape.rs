//! Moving all cells at once.

use super::Grid;
use crate::{Dir, Pos};

impl<T: Clone> Grid<T> {
    /// The grid after a quarter turn clockwise.
    ///
    /// ```
    /// use gridkit::Grid;
    ///
    /// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
    /// assert_eq!(grid.rotated(), Grid::from_rows([[4, 1], [5, 2], [6, 3]]));
    /// ```
    #[must_use]
    pub fn rotated(&self) -> Self {
        let source = |pos: Pos| Pos { row: self.rows - 1 - pos.col, col: pos.row };
        Self::from_fn(self.cols, self.rows, |pos| self[source(pos)].clone())
    }

    /// The grid after a quarter turn anticlockwise.
    ///
    /// ```
    /// use gridkit::Grid;
    ///
    /// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
    /// assert_eq!(grid.rotated_left(), Grid::from_rows([[3, 6], [2, 5], [1, 4]]));
    /// ```
    #[must_use]
    pub fn rotated_left(&self) -> Self {
        let source = |pos: Pos| Pos { row: pos.col, col: self.cols - 1 - pos.row };
        Self::from_fn(self.cols, self.rows, |pos| self[source(pos)].clone())
    }

    /// The grid inside a frame of `value` that is `width` cells thick. Such sentinel cells
    /// stand for the outside, or stop a search without a test for the edge.
    ///
    /// ```
    /// use gridkit::Grid;
    ///
    /// let walled = Grid::from_rows([*b".."]).padded(1, b'#');
    /// assert_eq!(walled, Grid::from_rows([*b"####", *b"#..#", *b"####"]));
    /// ```
    #[doc(alias = "sentinel", alias = "border")]
    #[must_use]
    pub fn padded(&self, width: usize, value: T) -> Self {
        let mut padded = Self::filled(self.rows + 2 * width, self.cols + 2 * width, value);
        for row in 0..self.rows {
            let inside = &mut padded.row_cells_mut(row + width)[width..width + self.cols];
            inside.clone_from_slice(self.row_cells(row));
        }
        padded
    }

    /// The grid with its rows as columns.
    ///
    /// ```
    /// use gridkit::Grid;
    ///
    /// let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]);
    /// assert_eq!(grid.transposed(), Grid::from_rows([[1, 4], [2, 5], [3, 6]]));
    /// ```
    #[must_use]
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.cols, self.rows, |pos| self[Pos { row: pos.col, col: pos.row }].clone())
    }
}

impl<T: PartialEq> Grid<T> {
    /// Gravity: every cell that is not `empty` falls as far as it can, and the order
    /// within a column stays. Cells that hold one of `fixed` do not move, and
    /// things land on them. For another direction, see [`slide`](Self::slide). O(cells).
    ///
    /// ```
    /// use gridkit::Grid;
    ///
    /// let mut field = Grid::from_rows([*b"ab", *b".#", *b".."]);
    /// field.fall(b'.', b"#");
    /// assert_eq!(field, Grid::from_rows([*b".b", *b".#", *b"a."]));
    /// ```
    #[doc(alias = "gravity")]
    pub fn fall(&mut self, empty: T, fixed: &[T]) {
        for col in 0..self.cols {
            let mut floor = self.rows;
            for row in (0..self.rows).rev() {
                let cell = &self[Pos { row, col }];
                if fixed.contains(cell) {
                    floor = row;
                } else if *cell != empty {
                    floor -= 1;
                    self.cells.swap(row * self.cols + col, floor * self.cols + col);
                }
            }
        }
    }

    /// As [`fall`](Self::fall), but towards `dir`, which may be a diagonal. O(cells).
    ///
    /// ```
    /// use gridkit::{Dir, Grid};
    ///
    /// let mut board = Grid::from_rows([*b".a.b#.c"]);
    /// board.slide(Dir::LEFT, b'.', b"#");
    /// assert_eq!(board.cells(), b"ab..#c.");
    /// ```
    #[doc(alias = "tilt")]
    pub fn slide(&mut self, dir: Dir, empty: T, fixed: &[T]) {
        let back = dir.reversed();
        for edge in self.positions() {
            if self.contains(edge + dir) {
                continue;
            }
            let mut free = edge;
            for pos in self.ray(edge, back) {
                if fixed.contains(&self[pos]) {
                    free = pos + back;
                } else if self[pos] != empty {
                    self.swap(pos, free);
                    free = free + back;
                }
            }
        }
    }
}
