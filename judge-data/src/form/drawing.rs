//! Where values come from when there is no text to read: from a draft, or else by chance.

use std::ops::RangeInclusive;

use super::draft::{Draft, Fields, Style, Value};
use super::limit::Limit;
use crate::board::{Board, Pos, Size};
use crate::error::{promise, Result};
use crate::patterns::{any_way, loops, patches, scaled, Dice};
use tool::Rng;

/// Makes a draft for a size from 0 to 100.
pub type Drafter<'a> = &'a dyn Fn(&mut Rng, usize) -> Draft;

pub struct Drawing<'a> {
    rng: &'a mut Rng,
    size: usize,
    style: Style,
    shape: Drafter<'a>,
    /// What is left of the draft, or of the list item at hand.
    pub given: Fields,
    /// While shrinking, a value that no longer fits is made to, and such an item is dropped.
    pub shrinking: bool,
    pub in_list: bool,
    /// Whether chance had a say, so that another try may end differently.
    pub gambled: bool,
    /// Decides which numbers use their whole range. It is drawn at first need.
    salt: Option<u64>,
}

impl<'a> Drawing<'a> {
    pub fn new(shape: Drafter<'a>, rng: &'a mut Rng, size: usize, shrinking: bool) -> Self {
        let Draft { fields: given, style } = shape(rng, size);
        let (in_list, gambled, salt) = (false, false, None);
        Self { rng, size, style, shape, given, shrinking, in_list, gambled, salt }
    }

    pub fn rng(&mut self) -> &mut Rng {
        self.gambled = true;
        self.rng
    }

    /// Takes the value called `name`, or the next without a name, if it is of a `wanted` kind.
    pub fn take(&mut self, name: &str, wanted: fn(&Value) -> bool) -> Option<Value> {
        let named = self.given.iter().position(|(key, value)| *key == name && wanted(value));
        let next = self.given.first().filter(|(key, value)| key.is_empty() && wanted(value));
        named.or(next.map(|_| 0)).map(|index| self.given.remove(index).1)
    }

    fn peek(&self, name: &str) -> Option<&Value> {
        self.given.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    /// Fails if the draft has a value that was never asked for, as after a slip of the pen.
    pub fn used_up(&self) -> Result<()> {
        let Some((name, _)) = self.given.first() else { return Ok(()) };
        promise(self.shrinking, format_args!("the form does not ask for {name:?} of this kind"))
    }

    /// The end of `limit` that the style insists on.
    fn extreme(&self, limit: &Limit) -> Option<i32> {
        match self.style {
            Style::Smallest if !self.in_list => Some(limit.ends().0),
            Style::Largest if !self.in_list => Some(limit.ends().1),
            _ => None,
        }
    }

    /// In every other input a wide range is cut short, since small numbers bring ties.
    fn range(&mut self, name: &str, limit: &Limit) -> RangeInclusive<i32> {
        let (low, high) = limit.ends();
        let salt = *self.salt.get_or_insert_with(|| self.rng.bits());
        if high - low <= 12 || self.style == Style::Largest || seed(salt, name).is_multiple_of(2) {
            return low..=high.max(low);
        }
        low..=scaled(self.size, low..=high).max(low + 3)
    }

    fn given_number(&mut self, name: &str, limit: &Limit) -> Option<i32> {
        match self.take(name, |value| matches!(value, Value::Number(_) | Value::Range(_)))? {
            Value::Range(range) => Some(limit.fit(self.rng().edgy(range))),
            Value::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn number(&mut self, name: &str, limit: &Limit) -> i32 {
        self.given_number(name, limit).or(self.extreme(limit)).unwrap_or_else(|| {
            let range = self.range(name, limit);
            limit.fit(self.rng().edgy(range))
        })
    }

    pub fn count(&mut self, name: &str, limit: &Limit) -> i32 {
        if let Some(Value::List(items)) = self.peek(name) {
            return items.len() as i32;
        }
        self.given_number(name, limit).or(self.extreme(limit)).unwrap_or_else(|| {
            let (low, high) = limit.ends();
            let most = scaled(self.size, low..=high.max(low)).max(low + 3);
            limit.fit(self.rng().edgy((low + most) / 2..=most))
        })
    }

    /// Turns the draft of one test into a list of tests, each drafted by the shape.
    pub fn draft_tests(&mut self, name: &'static str, limit: &Limit) {
        if let Some(Value::List(_)) = self.peek(name) {
            return;
        }
        let most = if self.size > 60 { 2 } else { 4 };
        let count = self.given_number(name, limit).unwrap_or_else(|| self.rng.int(1..=most));
        let mut tests = vec![("", Value::Record(std::mem::take(&mut self.given)))];
        for _ in 1..limit.fit(count) {
            // Sizes differ, so that what one test leaves behind shows in the next.
            let size = self.rng.within(self.size / 2..=self.size);
            let mut test = (self.shape)(self.rng, size).fields;
            test.retain(|(key, _)| *key != name);
            tests.push(("", Value::Record(test)));
        }
        self.rng.shuffle(&mut tests);
        self.given = vec![(name, Value::List(tests))];
    }

    pub fn size(&mut self, name: &str, rows: &Limit, cols: &Limit, square: bool) -> Size {
        let wanted = |value: &Value| matches!(value, Value::Size(_) | Value::Side(_));
        match (self.take(name, wanted), self.peek(name)) {
            (Some(Value::Size(size)), _) => return size,
            (Some(Value::Side(side)), _) => return Size(side, side),
            (_, Some(Value::Board(cells))) => return cells.board.size(),
            _ => {}
        }
        let shorter = if square { 2 } else { self.rng().below(3) };
        let mut side = |limit: &Limit, short: bool| {
            let (low, high) = limit.ends();
            let long = limit.fit(scaled(self.size, low..=high));
            let fixed = self.extreme(limit).or((!short).then_some(long));
            fixed.unwrap_or_else(|| {
                limit.fit(self.rng.int(low..=long).max(self.rng.int(low..=long)))
            })
        };
        Size(side(rows, shorter == 0), side(cols, shorter == 1))
    }

    pub fn cell(&mut self, name: &str, size: Size) -> Pos {
        match self.take(name, |value| matches!(value, Value::Cell(..))) {
            Some(Value::Cell(pos, _)) => pos,
            _ if self.rng().chance(75) => self.rng.spot(size),
            _ => Pos(self.rng.edgy(0..=size.0 - 1), self.rng.edgy(0..=size.1 - 1)),
        }
    }

    /// A board of amounts.
    pub fn amounts(&mut self, name: &str, size: Size, limit: &Limit) -> Board<i32> {
        let range = self.range(name, limit);
        if matches!(self.style, Style::Patches | Style::Maze) {
            let others = (0..3).map(|_| self.rng.edgy(range.clone()));
            let values: Vec<i32> = [limit.fit(0)].into_iter().chain(others).collect();
            return self.kinds(size, &values);
        }
        let plain = if self.style == Style::Open { self.rng().within(60..=90) } else { 0 };
        let rng = self.rng();
        Board::build(
            size,
            |_| if rng.chance(plain) { limit.fit(0) } else { rng.int(range.clone()) },
        )
    }

    /// A board of `values`, of which the first is the plainest.
    pub fn kinds(&mut self, size: Size, values: &[i32]) -> Board<i32> {
        let (style, rng) = (self.style, self.rng());
        let others = &values[1.min(values.len() - 1)..];
        let plain = match style {
            Style::Patches => return patches(rng, size, values),
            Style::Maze => {
                let corridors = loops(rng, size);
                return any_way(rng, &corridors)
                    .map(|open| if open { values[0] } else { others[0] });
            }
            Style::Open => rng.within(82..=96),
            _ => rng.within(100 / values.len()..=75.max(100 / values.len())),
        };
        Board::build(size, |_| if rng.chance(plain) { values[0] } else { rng.pick(others) })
    }
}

/// A seed that belongs to `name`.
pub fn seed(salt: u64, name: &str) -> u64 {
    name.bytes().fold(salt, |seed, byte| Rng::new(seed ^ u64::from(byte)).bits())
}
