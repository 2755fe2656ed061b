use std::ops::Add;

/// A cell of a grid, counted from 0 at the top left.
///
/// Positions compare in reading order: the topmost first, then the leftmost.
///
/// `pos + dir` is one move further. That may be off the grid, on any side:
/// [`Grid::get`](crate::Grid::get) then gives `None`, and indexing panics.
///
/// ```
/// use gridkit::{Dir, Grid, Pos};
///
/// let (row, corner) = (Grid::from_rows([[7, 8]]), Pos::new(0, 0));
/// assert_eq!(row[corner + Dir::RIGHT], 8);
/// assert_eq!(row.get(corner + Dir::UP), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Grows downwards.
    pub row: usize,
    /// Grows to the right.
    pub col: usize,
}

impl Pos {
    /// The position at `row`, `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The number of steps to `other` if nothing is in the way.
    #[must_use]
    pub fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl Add<Dir> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, dir: Dir) -> Self {
        // Stepping back from 0 wraps to a huge number, so one comparison guards both edges.
        let row = self.row.wrapping_add_signed(dir.down);
        Self { row, col: self.col.wrapping_add_signed(dir.right) }
    }
}

/// A heading, or any other move, such as a knight's.
///
/// ```
/// use gridkit::Dir;
///
/// assert_eq!(Dir::UP.turned_right(), Dir::RIGHT);
/// assert_eq!(Dir::UP.turned_left().reversed(), Dir::RIGHT);
/// assert_eq!(Dir { down: -2, right: 1 }.turned_right(), Dir { down: 1, right: 2 });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dir {
    /// The change of the row.
    pub down: isize,
    /// The change of the column.
    pub right: isize,
}

impl Dir {
    /// Towards row 0: north.
    pub const UP: Self = Self { down: -1, right: 0 };
    /// East.
    pub const RIGHT: Self = Self { down: 0, right: 1 };
    /// South.
    pub const DOWN: Self = Self { down: 1, right: 0 };
    /// Towards column 0: west.
    pub const LEFT: Self = Self { down: 0, right: -1 };

    /// The four sides, clockwise from up.
    pub const FOUR: [Self; 4] = [Self::UP, Self::RIGHT, Self::DOWN, Self::LEFT];

    /// The four sides and the four corners, clockwise from up.
    pub const EIGHT: [Self; 8] = [
        Self::UP,
        Self { down: -1, right: 1 },
        Self::RIGHT,
        Self { down: 1, right: 1 },
        Self::DOWN,
        Self { down: 1, right: -1 },
        Self::LEFT,
        Self { down: -1, right: -1 },
    ];

    /// The moves of a chess knight, clockwise from up.
    pub const KNIGHT: [Self; 8] = [
        Self { down: -2, right: 1 },
        Self { down: -1, right: 2 },
        Self { down: 1, right: 2 },
        Self { down: 2, right: 1 },
        Self { down: 2, right: -1 },
        Self { down: 1, right: -2 },
        Self { down: -1, right: -2 },
        Self { down: -2, right: -1 },
    ];

    /// A quarter turn clockwise.
    #[must_use]
    pub const fn turned_right(self) -> Self {
        Self { down: self.right, right: -self.down }
    }

    /// A quarter turn anticlockwise.
    #[must_use]
    pub const fn turned_left(self) -> Self {
        Self { down: -self.right, right: self.down }
    }

    /// A half turn.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { down: -self.down, right: -self.right }
    }

    /// `count` such moves as one.
    #[must_use]
    pub const fn times(self, count: isize) -> Self {
        Self { down: self.down * count, right: self.right * count }
    }
}
