/// A cell of a grid, counted from 0 at the top left.
///
/// Positions compare in reading order: the topmost first, then the leftmost.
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
    pub fn manhattan(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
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

    /// A quarter turn clockwise.
    pub const fn turned_right(self) -> Self {
        Self { down: self.right, right: -self.down }
    }

    /// A quarter turn anticlockwise.
    pub const fn turned_left(self) -> Self {
        Self { down: -self.right, right: self.down }
    }

    /// A half turn.
    pub const fn reversed(self) -> Self {
        Self { down: -self.down, right: -self.right }
    }

    /// `count` such moves as one.
    pub const fn times(self, count: isize) -> Self {
        Self { down: self.down * count, right: self.right * count }
    }
}
