//! The form of an input. A model describes it once, by asking a [`Form`] for each value in turn.
//!
//! The same questions read a text, or draw a new input around a shape's [`Draft`], or rebuild an
//! input after [`shrink`] has edited its values. The answers are checked and printed as they come.

mod boards;
mod draft;
mod drawing;
mod limit;
mod lists;
mod reader;
mod rules;
mod sheet;
pub mod shrink;

use std::collections::HashSet;
use std::fmt::Display;

use crate::board::{Pos, Size};
use crate::error::{promise, Error, Result};
use crate::patterns::Dice;
pub(crate) use draft::draft;
pub use draft::{Draft, Style, Value};
use drawing::Drawing;
pub use drawing::{seed, Drafter};
pub use limit::{beyond, every, Limit};
use reader::Reader;
pub use rules::Rule;
pub use sheet::Sheet;
use tool::Rng;

/// What the input calls its first row and column.
pub const FROM_0: i32 = 0;
pub const FROM_1: i32 = 1;

enum Source<'a> {
    Text(Reader<'a>),
    Draft(Drawing<'a>),
}

pub struct Form<'a> {
    source: Source<'a>,
    /// `None` where only the values are wanted.
    sheet: Option<Sheet>,
    /// The first value that could be read, but is beyond the official limits.
    breach: Option<Error>,
    /// The keys of `unique` in the list at hand, and those of its item at hand.
    taken: HashSet<u64>,
    claimed: Vec<u64>,
    /// Whether a list came out shorter than its count says.
    cut_short: bool,
}

/// A form that has been filled in.
pub struct Filled {
    pub sheet: Sheet,
    pub breach: Option<Error>,
    /// If so, the sheet's record must go through the form again, to put the counts right.
    pub cut_short: bool,
}

impl<'a> Form<'a> {
    /// A form that reads `text`. With `reprint`, it also leaves a [`Sheet`].
    pub fn reading(text: &'a str, reprint: bool) -> Self {
        Self::new(Source::Text(Reader::new(text)), reprint)
    }

    /// A form that takes what `shape` drafts, and draws the rest for a `size` from 0 to 100.
    pub fn drafting(shape: Drafter<'a>, rng: &'a mut Rng, size: usize, shrinking: bool) -> Self {
        Self::new(Source::Draft(Drawing::new(shape, rng, size, shrinking)), true)
    }

    fn new(source: Source<'a>, prints: bool) -> Self {
        let (sheet, taken, claimed) = (prints.then(Sheet::default), HashSet::new(), Vec::new());
        Self { source, sheet, breach: None, taken, claimed, cut_short: false }
    }

    /// Fails if any of the text or the draft is left over.
    pub fn finish(mut self) -> Result<Filled> {
        match &mut self.source {
            Source::Text(reader) => reader.end()?,
            Source::Draft(drawing) => drawing.used_up()?,
        }
        self.line();
        let Self { sheet, breach, cut_short, .. } = self;
        Ok(Filled { sheet: sheet.unwrap_or_default(), breach, cut_short })
    }

    /// Starts a line. Only printing cares: values are read across any white space.
    pub fn line(&mut self) -> &mut Self {
        if let Some(sheet) = &mut self.sheet {
            sheet.end_line();
        }
        self
    }

    pub fn number(&mut self, name: &'static str, limit: impl Into<Limit>) -> Result<i32> {
        let limit = limit.into();
        let drawn = self.drawing().map(|drawing| drawing.number(name, &limit));
        let number = self.integer(&name, &limit, drawn)?;
        self.record(name, Value::Number(number));
        Ok(number)
    }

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
        let side = self.integer(&"the side", &limit, drawn)?;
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

    /// One of a few words, each with its meaning. A draft gives the word, or the number it spells.
    pub fn one_of<T: Copy>(&mut self, name: &'static str, options: &[(&str, T)]) -> Result<T> {
        let words: Vec<&str> = options.iter().map(|&(word, _)| word).collect();
        Ok(options[self.choice(name, &words)?].1)
    }

    /// A word that no other question fits: one that `allows` accepts, as `expected` says.
    pub fn word(
        &mut self,
        name: &'static str,
        expected: &str,
        allows: fn(&str) -> bool,
        draw: fn(&mut Rng) -> String,
    ) -> Result<String> {
        let word = match &mut self.source {
            Source::Text(reader) => reader.take(expected, Some)?.to_owned(),
            Source::Draft(drawing) => match drawing.take(name, |v| matches!(v, Value::Word(_))) {
                Some(Value::Word(word)) => word,
                _ => draw(drawing.rng()),
            },
        };
        self.require(allows(&word), expected)?;
        self.print(&word, word.len() as i32);
        self.record(name, Value::Word(word.clone()));
        Ok(word)
    }

    /// Insists on what the rules need of the values so far. A list's item that fails is redrawn.
    pub fn require(&self, holds: bool, expected: impl Display) -> Result<()> {
        match &self.source {
            Source::Text(reader) if !holds => Err(reader.refuse_line(expected)),
            _ => promise(holds, format_args!("expected {expected}")),
        }
    }

    fn sides(&mut self, name: &'static str, limits: [Limit; 2], order: [usize; 2]) -> Result<Size> {
        let drawn = self.drawing().map(|drawing| drawing.size(name, &limits[0], &limits[1], false));
        let mut sides = [0; 2];
        for axis in order {
            let (what, drawn) = (["the height", "the width"], drawn.map(|size| [size.0, size.1]));
            sides[axis] = self.integer(&what[axis], &limits[axis], drawn.map(|both| both[axis]))?;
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
            at[axis] = self.integer(&["a row", "a column"][axis], &limit, drawn)? - first;
        }
        self.record(name, Value::Cell(Pos(at[0], at[1]), size));
        Ok(Pos(at[0], at[1]))
    }

    fn choice(&mut self, name: &'static str, words: &[&str]) -> Result<usize> {
        let index_of = |word: &str| words.iter().position(|&option| option == word);
        let index = match &mut self.source {
            Source::Text(reader) => {
                reader.take(format_args!("{name} as one of {}", words.join(", ")), index_of)?
            }
            Source::Draft(drawing) => {
                let wanted =
                    |v: &Value| matches!(v, Value::Choice(_) | Value::Word(_) | Value::Number(_));
                let index = match drawing.take(name, wanted) {
                    Some(Value::Choice(index)) => Some(index as usize),
                    Some(Value::Word(word)) => index_of(&word),
                    Some(Value::Number(number)) => index_of(&number.to_string()),
                    _ => Some(drawing.rng().int(0..=words.len() as i32 - 1) as usize),
                };
                let index = index.filter(|&index| index < words.len());
                index.ok_or_else(|| Error(format!("{name} is none of {}", words.join(", "))))?
            }
        };
        self.print(words[index], index as i32);
        self.record(name, Value::Choice(index as i32));
        Ok(index)
    }

    /// Reads a number, or checks one that was `drawn`, and prints it.
    fn integer(&mut self, what: &dyn Display, limit: &Limit, drawn: Option<i32>) -> Result<i32> {
        let number = match &mut self.source {
            Source::Text(reader) => {
                reader.take(format_args!("{what} {limit}"), |token| limit.parse(token))?
            }
            Source::Draft(drawing) => {
                let drawn = drawn.unwrap_or_default();
                let number = if drawing.shrinking { limit.fit(drawn) } else { drawn };
                promise(limit.reads(number), format_args!("{what} is {number}, not {limit}"))?;
                number
            }
        };
        if !limit.official.contains(&number) {
            self.note_breach(what, limit, number);
        }
        self.print(number, number);
        Ok(number)
    }

    fn note_breach(&mut self, what: &dyn Display, limit: &Limit, found: i32) {
        let (low, high) = limit.ends();
        let breach = || Error(format!("{what} must be from {low} to {high}, not {found}"));
        self.breach.get_or_insert_with(breach);
    }

    fn drawing(&mut self) -> Option<&mut Drawing<'a>> {
        match &mut self.source {
            Source::Text(_) => None,
            Source::Draft(drawing) => Some(drawing),
        }
    }

    fn print(&mut self, token: impl Display, rank: i32) {
        if let Some(sheet) = &mut self.sheet {
            sheet.print(token, rank);
        }
    }

    fn record(&mut self, name: &'static str, value: Value) {
        if let Some(sheet) = &mut self.sheet {
            sheet.record.push((name, value));
        }
    }
}
