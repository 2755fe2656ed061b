//! Boards, positions and directions for the models. Nothing here is shared with gridkit.

use std::fmt::{self, Display, Write};
use std::ops::{Add, Index, IndexMut, Mul, Neg, Sub};

/// A row and a column, from 0. It may lie off the board, and sorts in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos(pub i32, pub i32);

/// A move: so many rows down and columns to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dir(pub i32, pub i32);

/// Rows, then columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size(pub i32, pub i32);

pub const UP: Dir = Dir(-1, 0);
pub const DOWN: Dir = Dir(1, 0);
pub const LEFT: Dir = Dir(0, -1);
pub const RIGHT: Dir = Dir(0, 1);
pub const SIDES: [Dir; 4] = [UP, DOWN, LEFT, RIGHT];
pub const CORNERS: [Dir; 4] = [Dir(-1, -1), Dir(-1, 1), Dir(1, -1), Dir(1, 1)];
/// All eight, clockwise from up.
pub const COMPASS: [Dir; 8] =
    [UP, Dir(-1, 1), RIGHT, Dir(1, 1), DOWN, Dir(1, -1), LEFT, Dir(-1, -1)];
pub const KNIGHT: [Dir; 8] = [
    Dir(-2, 1),
    Dir(-1, 2),
    Dir(1, 2),
    Dir(2, 1),
    Dir(2, -1),
    Dir(1, -2),
    Dir(-1, -2),
    Dir(-2, -1),
];

impl Pos {
    /// The Manhattan distance.
    pub fn distance(self, other: Self) -> i32 {
        (self.0 - other.0).abs() + (self.1 - other.1).abs()
    }
}

/// As an error gives it, counted from 1.
impl Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.0 + 1, self.1 + 1)
    }
}

impl Dir {
    pub fn left(self) -> Self {
        Self(-self.1, self.0)
    }

    pub fn right(self) -> Self {
        Self(self.1, -self.0)
    }

    pub fn arrow(self) -> char {
        let arrows = [['↖', '↑', '↗'], ['←', '•', '→'], ['↙', '↓', '↘']];
        arrows[(self.0.signum() + 1) as usize][(self.1.signum() + 1) as usize]
    }
}

impl Add<Dir> for Pos {
    type Output = Self;

    #[inline]
    fn add(self, dir: Dir) -> Self {
        Self(self.0 + dir.0, self.1 + dir.1)
    }
}

impl Sub<Dir> for Pos {
    type Output = Self;

    fn sub(self, dir: Dir) -> Self {
        self + -dir
    }
}

impl Neg for Dir {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1
    }
}

impl Mul<i32> for Dir {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self(self.0 * times, self.1 * times)
    }
}

impl Size {
    pub fn area(self) -> usize {
        self.0 as usize * self.1 as usize
    }

    /// The least size that holds both.
    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0), self.1.max(other.1))
    }

    /// The bottom right cell.
    pub fn last(self) -> Pos {
        Pos(self.0 - 1, self.1 - 1)
    }

    #[inline]
    pub fn contains(self, Pos(row, col): Pos) -> bool {
        0 <= row && row < self.0 && 0 <= col && col < self.1
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        (0..self.0 * self.1).map(move |cell| Pos(cell / self.1, cell % self.1))
    }

    /// How many cells lie between `pos` and the nearest edge: 0 on the border.
    pub fn depth(self, Pos(row, col): Pos) -> i32 {
        row.min(col).min(self.0 - 1 - row).min(self.1 - 1 - col)
    }

    /// Where `pos` is if opposite edges are joined.
    pub fn wrap(self, Pos(row, col): Pos) -> Pos {
        Pos(row.rem_euclid(self.0), col.rem_euclid(self.1))
    }
}

/// A rectangle of cells. Indexing it with a position off the board panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Board<T> {
    /// Asks for the cells in reading order.
    pub fn build(size: Size, cell: impl FnMut(Pos) -> T) -> Self {
        Self::of(size, size.positions().map(cell).collect())
    }

    /// `cells` are in reading order.
    pub fn of(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(size.area(), cells.len());
        Self { size, cells }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn positions(&self) -> impl DoubleEndedIterator<Item = Pos> + Clone {
        self.size.positions()
    }

    /// In reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, T> {
        self.cells.chunks(self.size.1.max(1) as usize)
    }

    #[inline]
    fn offset(&self, pos: Pos) -> usize {
        assert!(self.size.contains(pos), "a position is off the board");
        (pos.0 * self.size.1 + pos.1) as usize
    }
}

impl<T: Clone> Board<T> {
    pub fn new(size: Size, value: T) -> Self {
        Self::of(size, vec![value; size.area()])
    }
}

impl<T: Copy + PartialEq> Board<T> {
    /// `None` off the board.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<T> {
        self.size.contains(pos).then(|| self[pos])
    }

    pub fn map<U>(&self, cell: impl FnMut(T) -> U) -> Board<U> {
        Board::of(self.size, self.cells.iter().copied().map(cell).collect())
    }

    pub fn count(&self, value: T) -> i32 {
        self.cells.iter().filter(|&&cell| cell == value).count() as i32
    }

    /// Where `value` is, in reading order.
    pub fn all(&self, value: T) -> Vec<Pos> {
        self.positions().filter(|&pos| self[pos] == value).collect()
    }

    pub fn find(&self, value: T) -> Option<Pos> {
        self.positions().find(|&pos| self[pos] == value)
    }

    pub fn transposed(&self) -> Self {
        Self::build(Size(self.size.1, self.size.0), |Pos(row, col)| self[Pos(col, row)])
    }

    /// Upside down if bit 0 of `way` is set, and left to right if bit 1 is.
    pub fn mirrored(&self, way: usize) -> Self {
        let flip = |at, side, bit| if way & bit == 0 { at } else { side - 1 - at };
        let Size(rows, cols) = self.size;
        Self::build(self.size, |Pos(row, col)| self[Pos(flip(row, rows, 1), flip(col, cols, 2))])
    }

    /// A quarter turn clockwise.
    pub fn turned(&self) -> Self {
        self.transposed().mirrored(2)
    }
}

impl Board<i32> {
    /// A line a row, with a space between cells.
    pub fn spaced(&self) -> String {
        let mut text = String::new();
        for row in self.rows() {
            for &cell in row {
                match cell {
                    // Formatting would take most of the time on ten million cells.
                    0..=9 => text.push(char::from(b'0' + cell as u8)),
                    _ => write!(text, "{cell}").expect("a string takes any text"),
                }
                text.push(' ');
            }
            text.pop();
            text.push('\n');
        }
        text
    }
}

impl Board<u8> {
    /// A line a row, with nothing between cells.
    pub fn packed(&self) -> String {
        self.rows().flat_map(|row| row.iter().chain(b"\n")).map(|&cell| char::from(cell)).collect()
    }
}

impl<T> Index<Pos> for Board<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.offset(pos)]
    }
}

impl<T> IndexMut<Pos> for Board<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        let offset = self.offset(pos);
        &mut self.cells[offset]
    }
}
