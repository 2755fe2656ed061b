//! An input as named values: part of one from a shape, or all of one for shrinking.

use std::ops::RangeInclusive;

use super::style::Style;
use crate::board::{Board, Pos, Size};

/// Values under the names that the form asks for them by. One without a name is taken in turn.
pub type Fields = Vec<(&'static str, Value)>;

/// What a shape decides. The form draws the rest, in the draft's style.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub fields: Fields,
    pub style: Style,
    /// Whether every size, count and number outside a list is the greatest.
    pub full: bool,
}

/// A [`Draft`]: `draft! { "room" => board, "T" => 1..=3, "apples" => vec![Pos(0, 1)] }`.
///
/// A board settles its size, and a list its count. A size or a count alone leaves the contents to
/// chance. A list's item is one value, a tuple of its first values, or a draft.
macro_rules! draft {
    ($($name:literal => $value:expr),* $(,)?) => {
        $crate::form::Draft { fields: vec![$(($name, $value.into())),*], ..Default::default() }
    };
}
pub(crate) use draft;

impl Draft {
    /// The same, with the rest drawn in `style`.
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// The same, with the rest as large as the limits allow.
    pub fn full(self) -> Self {
        Self { full: true, ..self }
    }
}

#[derive(Clone, Debug)]
pub enum Value {
    Number(i64),
    /// Any number in this range.
    Range(RangeInclusive<i32>),
    Word(String),
    /// An index into the options of `one_of`.
    Choice(i32),
    /// With the size of its board, so that it can move when that is cut.
    Cell(Pos, Size),
    Size(Size),
    Side(i32),
    /// How many vertices there are.
    Vertices(i32),
    Vertex(i32),
    Board(Box<Cells>),
    List(Fields),
    /// A list's item that has several values.
    Record(Fields),
}

/// A board's cells, and what shrinking needs to know of them.
#[derive(Clone, Debug)]
pub struct Cells {
    pub board: Board<i32>,
    /// The values that others are replaced by, plainest first.
    pub plain: Vec<i32>,
    /// Whether cells are amounts, which can be halved.
    pub amounts: bool,
    /// The values that stand once, and stay.
    pub kept: Vec<i32>,
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl From<RangeInclusive<i32>> for Value {
    fn from(range: RangeInclusive<i32>) -> Self {
        Self::Range(range)
    }
}

impl From<&str> for Value {
    fn from(word: &str) -> Self {
        Self::Word(word.to_owned())
    }
}

impl From<String> for Value {
    fn from(word: String) -> Self {
        Self::Word(word)
    }
}

impl From<Pos> for Value {
    fn from(pos: Pos) -> Self {
        Self::Cell(pos, Size::default())
    }
}

impl From<Size> for Value {
    fn from(size: Size) -> Self {
        Self::Size(size)
    }
}

impl<T: Copy + PartialEq + Into<i32>> From<Board<T>> for Value {
    fn from(board: Board<T>) -> Self {
        let board = board.map(T::into);
        Self::Board(Box::new(Cells { board, plain: Vec::new(), amounts: false, kept: Vec::new() }))
    }
}

impl From<Draft> for Value {
    fn from(draft: Draft) -> Self {
        Self::Record(draft.fields)
    }
}

impl<T: Into<Self>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(|item| ("", item.into())).collect())
    }
}

macro_rules! from_tuples {
    ($(($($field:ident: $type:ident),+))+) => {$(
        impl<$($type: Into<Self>),+> From<($($type),+)> for Value {
            fn from(($($field),+): ($($type),+)) -> Self {
                Self::Record(vec![$(("", $field.into())),+])
            }
        }
    )+};
}

from_tuples! { (a: A, b: B) (a: A, b: B, c: C) (a: A, b: B, c: C, d: D) }
