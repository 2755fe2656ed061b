//! Getting from cell to cell. The iterators borrow nothing, so a loop over them
//! may change the grid.

use super::Grid;
use crate::{Dir, Pos};

impl<T> Grid<T> {
    /// Every position in reading order.
    pub fn positions(&self) -> Positions {
        Positions::new(self.rows, self.cols)
    }

    /// The position one move from `pos`, unless that is off the grid.
    pub fn step(&self, pos: Pos, dir: Dir) -> Option<Pos> {
        step_within(self.rows, self.cols, pos, dir)
    }

    /// The position one move from `pos` if opposite edges are joined.
    /// Panics if the grid has no cells.
    ///
    /// ```
    /// use gridkit::{Dir, Grid, Pos};
    ///
    /// let sky = Grid::filled(5, 5, 0);
    /// assert_eq!(sky.step_wrapping(Pos::new(1, 1), Dir::UP.times(8)), Pos::new(3, 1));
    /// ```
    pub fn step_wrapping(&self, pos: Pos, dir: Dir) -> Pos {
        let wrap = |at, by: isize, size| (at + by.rem_euclid(size as isize) as usize) % size;
        Pos { row: wrap(pos.row, dir.down, self.rows), col: wrap(pos.col, dir.right, self.cols) }
    }

    /// The cells that share a side with `pos`, clockwise from up.
    pub fn neighbours(&self, pos: Pos) -> Neighbours<4> {
        self.neighbours_by(pos, &Dir::FOUR)
    }

    /// The cells that are one of `moves` away from `pos`, in that order.
    ///
    /// ```
    /// use gridkit::{Dir, Grid, Pos};
    ///
    /// let board = Grid::filled(8, 8, 0);
    /// assert_eq!(board.neighbours_by(Pos::new(0, 4), &Dir::EIGHT).count(), 5);
    /// ```
    pub fn neighbours_by<const N: usize>(&self, pos: Pos, moves: &[Dir; N]) -> Neighbours<N> {
        Neighbours { rows: self.rows, cols: self.cols, pos, moves: *moves, tried: 0 }
    }

    /// `pos` itself, and then each position along `dir` up to the edge.
    ///
    /// ```
    /// use gridkit::{Dir, Grid, Pos};
    ///
    /// let room = Grid::from_rows([*b"C..#."]);
    /// let ahead = room.ray(Pos::new(0, 0), Dir::RIGHT).skip(1);
    /// assert_eq!(ahead.take_while(|&pos| room[pos] != b'#').count(), 2);
    /// ```
    pub fn ray(&self, pos: Pos, dir: Dir) -> Ray {
        let next = self.step(pos, Dir { down: 0, right: 0 });
        Ray { rows: self.rows, cols: self.cols, next, dir }
    }
}

#[inline]
fn step_within(rows: usize, cols: usize, pos: Pos, dir: Dir) -> Option<Pos> {
    // Stepping back from 0 wraps to a huge number, so one comparison guards both edges.
    let row = pos.row.wrapping_add_signed(dir.down);
    let col = pos.col.wrapping_add_signed(dir.right);
    (row < rows && col < cols).then_some(Pos { row, col })
}

/// The iterator of [`Grid::positions`].
#[derive(Clone, Debug)]
pub struct Positions {
    rows: usize,
    cols: usize,
    next: Pos,
}

impl Positions {
    pub(super) fn new(rows: usize, cols: usize) -> Self {
        Self { rows: if cols == 0 { 0 } else { rows }, cols, next: Pos { row: 0, col: 0 } }
    }
}

impl Iterator for Positions {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        let pos = Some(self.next).filter(|pos| pos.row < self.rows)?;
        self.next.col += 1;
        if self.next.col == self.cols {
            self.next = Pos { row: pos.row + 1, col: 0 };
        }
        Some(pos)
    }
}

/// The iterator of [`Grid::neighbours`] and [`Grid::neighbours_by`].
#[derive(Clone, Debug)]
pub struct Neighbours<const N: usize> {
    rows: usize,
    cols: usize,
    pos: Pos,
    moves: [Dir; N],
    tried: usize,
}

impl<const N: usize> Iterator for Neighbours<N> {
    type Item = Pos;

    #[inline]
    fn next(&mut self) -> Option<Pos> {
        loop {
            let dir = *self.moves.get(self.tried)?;
            self.tried += 1;
            if let Some(next) = step_within(self.rows, self.cols, self.pos, dir) {
                return Some(next);
            }
        }
    }
}

/// The iterator of [`Grid::ray`].
#[derive(Clone, Debug)]
pub struct Ray {
    rows: usize,
    cols: usize,
    next: Option<Pos>,
    dir: Dir,
}

impl Iterator for Ray {
    type Item = Pos;

    fn next(&mut self) -> Option<Pos> {
        let pos = self.next?;
        self.next = step_within(self.rows, self.cols, pos, self.dir);
        Some(pos)
    }
}
