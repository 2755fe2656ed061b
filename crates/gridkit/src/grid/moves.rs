//! Getting from cell to cell. The iterators borrow nothing, so a loop over them
//! may change the grid.

use super::Grid;
use crate::{Dir, Pos};

impl<T> Grid<T> {
    /// Every position in reading order.
    pub fn positions(&self) -> Positions {
        let rows = if self.cols == 0 { 0 } else { self.rows };
        Positions { rows, cols: self.cols, next: Pos::default() }
    }

    /// The position one move from `pos`, unless that is off the grid.
    #[must_use]
    pub fn step(&self, pos: Pos, dir: Dir) -> Option<Pos> {
        Some(pos + dir).filter(|&next| self.contains(next))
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
    #[must_use]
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
        Ray { rows: self.rows, cols: self.cols, next: pos, dir }
    }
}

/// The iterator of [`Grid::positions`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Positions {
    rows: usize,
    cols: usize,
    next: Pos,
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
#[must_use]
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
            let next = self.pos + *self.moves.get(self.tried)?;
            self.tried += 1;
            if next.row < self.rows && next.col < self.cols {
                return Some(next);
            }
        }
    }
}

/// The iterator of [`Grid::ray`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Ray {
    rows: usize,
    cols: usize,
    next: Pos,
    dir: Dir,
}

impl Iterator for Ray {
    type Item = Pos;

    fn next(&mut self) -> Option<Pos> {
        let pos = Some(self.next).filter(|pos| pos.row < self.rows && pos.col < self.cols)?;
        self.next = pos + self.dir;
        Some(pos)
    }
}
