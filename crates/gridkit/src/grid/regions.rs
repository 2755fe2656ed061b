//! Counting connected regions without visiting them one by one.

use super::Grid;
use crate::union_find::root;

impl<T: Copy> Grid<T> {
    /// The number of regions, where two neighbours are in one region if `joined`
    /// says so, in either order. To get their cells, see
    /// [`Search::flood_fill`](crate::Search::flood_fill).
    ///
    /// One pass in reading order: a cell takes the label of the cell to its left or
    /// above it, or else a new one, and where two labels meet they merge
    /// (union-find). Close to O(cells).
    ///
    /// ```
    /// let picture = gridkit::Grid::from_rows([*b"RBR", *b"RRR"]);
    /// assert_eq!(picture.count_regions(|a, b| a == b), 2);
    /// ```
    #[doc(alias = "components")]
    #[must_use]
    pub fn count_regions(&self, joined: impl Fn(T, T) -> bool) -> usize {
        let mut parents = Vec::new();
        let mut labels = vec![0; self.cols];
        let (mut created, mut merged) = (0, 0);
        for row in 0..self.rows {
            let (cells, above) = (self.row_cells(row), self.row_cells(row.saturating_sub(1)));
            parents.extend(parents.len() as u32..created + self.cols as u32);
            let mut left_label = 0;
            for (col, label) in labels.iter_mut().enumerate() {
                let joins_left = (col > 0) & joined(cells[col.saturating_sub(1)], cells[col]);
                let joins_up = (row > 0) & joined(above[col], cells[col]);
                // Indexing chooses without a branch, which a random picture would mispredict.
                let up = [created, *label][usize::from(joins_up)];
                let left = [up, left_label][usize::from(joins_left)];
                *label = [left, up][usize::from(joins_up)];
                if *label != left {
                    let (a, b) = (root(&mut parents, left), root(&mut parents, up));
                    *label = a.min(b);
                    parents[a.max(b) as usize] = *label;
                    merged += u32::from(a != b);
                }
                created += u32::from(!joins_left & !joins_up);
                left_label = *label;
            }
        }
        (created - merged) as usize
    }
}
