//! The size of a board, and cells on it.

use std::fmt::Display;

use super::draft::Value;
use super::limit::Limit;
use super::Form;
use crate::board::{Pos, Size};
use crate::error::Result;

/// For an input that calls its first row and column 0.
pub const FROM_0: i32 = 0;
/// For one that calls them 1.
pub const FROM_1: i32 = 1;

impl Form<'_> {
    /// The height and then the width of the board called `name`.
    pub fn size(
        &mut self,
        name: &'static str,
        rows: impl Into<Limit>,
        cols: impl Into<Limit>,
    ) -> Result<Size> {
        self.sides(name, [rows.into(), cols.into()], [0, 1])
    }

    /// The width and then the height.
    pub fn size_across(
        &mut self,
        name: &'static str,
        cols: impl Into<Limit>,
        rows: impl Into<Limit>,
    ) -> Result<Size> {
        self.sides(name, [rows.into(), cols.into()], [1, 0])
    }

    /// The side of the square board called `name`.
    pub fn side(&mut self, name: &'static str, limit: impl Into<Limit>) -> Result<Size> {
        let limit = limit.into();
        let drawn = self.drawing().map(|drawing| drawing.size(name, &limit, &limit, true).0);
        let side = self.small(&"the side", &limit, drawn)?;
        self.record(name, Value::Side(side));
        Ok(Size(side, side))
    }

    /// A row and then a column on a board of `size`, which the input counts from `first`.
    pub fn cell(&mut self, name: &'static str, size: Size, first: i32) -> Result<Pos> {
        self.position(name, size, first, [0, 1])
    }

    /// A column and then a row.
    pub fn cell_across(&mut self, name: &'static str, size: Size, first: i32) -> Result<Pos> {
        self.position(name, size, first, [1, 0])
    }

    fn sides(&mut self, name: &'static str, limits: [Limit; 2], order: [usize; 2]) -> Result<Size> {
        let drawn = self.drawing().map(|drawing| drawing.size(name, &limits[0], &limits[1], false));
        let mut sides = [0; 2];
        for axis in order {
            let (what, drawn) = (["the height", "the width"], drawn.map(|size| [size.0, size.1]));
            sides[axis] = self.small(&what[axis], &limits[axis], drawn.map(|both| both[axis]))?;
        }
        self.record(name, Value::Size(Size(sides[0], sides[1])));
        Ok(Size(sides[0], sides[1]))
    }

    fn position(
        &mut self,
        name: &'static str,
        size: Size,
        first: i32,
        order: [usize; 2],
    ) -> Result<Pos> {
        let drawn = self.drawing().map(|drawing| drawing.cell(name, size));
        let mut at = [0; 2];
        for axis in order {
            let limit = (first..=[size.0, size.1][axis] - 1 + first).into();
            let drawn = drawn.map(|pos| [pos.0, pos.1][axis] + first);
            at[axis] = self.small(&["a row", "a column"][axis], &limit, drawn)? - first;
        }
        self.record(name, Value::Cell(Pos(at[0], at[1]), size));
        Ok(Pos(at[0], at[1]))
    }

    fn small(&mut self, what: &dyn Display, limit: &Limit, drawn: Option<i32>) -> Result<i32> {
        Ok(self.integer(what, limit, drawn.map(i64::from))? as i32)
    }
}
