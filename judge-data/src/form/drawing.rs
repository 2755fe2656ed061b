//! Where values come from when there is no text to read: from a draft, or else by chance.

use std::ops::RangeInclusive;

use super::draft::{Draft, Fields, Value};
use super::limit::Limit;
use super::style::Style;
use crate::board::{Board, Pos, Size};
use crate::error::{promise, Result};
use crate::patterns::{any_way, loops, patches, scaled_long, Dice};
use tool::Rng;

/// Makes a draft for a size from 0 to 100.
pub type Drafter<'a> = &'a dyn Fn(&mut Rng, usize) -> Draft;

/// How a form is filled in, whatever the draft.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    /// From 0 to 100.
    pub size: usize,
    /// Whether long lists stay short at all but the last size, as they must if they can hold a
    /// million items.
    pub gentle: bool,
    /// Whether the values are kept, to be edited.
    pub records: bool,
    /// For edited values: one that no longer fits is made to, and such an item is dropped.
    pub mends: bool,
    /// How many in a hundred of the drafted values are drawn anew.
    pub twist: usize,
}

pub struct Drawing<'a> {
    pub rng: &'a mut Rng,
    pub manner: Manner,
    pub style: Style,
    pub full: bool,
    shape: Drafter<'a>,
    /// What is left of the draft, or of the list item at hand.
    pub given: Fields,
    pub in_list: bool,
    /// The index of the item at hand, and the length of its list.
    pub place: (usize, usize),
    /// How often that item has been refused.
    pub misses: usize,
    /// Whether chance had a say, so that another try may end differently.
    pub gambled: bool,
    /// Where whims come from. It is drawn at first need.
    salt: Option<u64>,
}

impl<'a> Drawing<'a> {
    pub fn new(shape: Drafter<'a>, rng: &'a mut Rng, manner: Manner) -> Self {
        let Draft { fields: given, style, full } = shape(rng, manner.size);
        let full = full || style == Style::Largest;
        let (in_list, place, misses, gambled, salt) = (false, (0, 1), 0, false, None);
        Self { rng, manner, style, full, shape, given, in_list, place, misses, gambled, salt }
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

    /// The drafted items of the list called `name`, which has room for `count`.
    pub fn take_list(&mut self, name: &str, count: usize) -> Result<Fields> {
        let Some(Value::List(items)) = self.take(name, |v| matches!(v, Value::List(_))) else {
            return Ok(Fields::new());
        };
        let fits = items.len() <= count || self.manner.mends;
        promise(fits, format_args!("{name:?} has over {count} items")).map(|()| items)
    }

    pub fn peek(&self, name: &str) -> Option<&Value> {
        self.given.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    /// Fails if the draft has a value that was never asked for, as after a slip of the pen.
    pub fn used_up(&self) -> Result<()> {
        let Some((name, _)) = self.given.first() else { return Ok(()) };
        promise(self.manner.mends, format_args!("the form does not ask for {name:?} of this kind"))
    }

    /// The end of `limit` that the draft insists on.
    pub fn extreme(&self, limit: &Limit) -> Option<i64> {
        let (low, high) = limit.ends();
        let end = if self.style == Style::Smallest { Some(low) } else { self.full.then_some(high) };
        end.filter(|_| !self.in_list)
    }

    /// Random bits that are the same for all the values called `name` in this input.
    pub fn whim(&mut self, name: &str) -> u64 {
        seed(*self.salt.get_or_insert_with(|| self.rng.bits()), name)
    }

    /// The number in `limit` that belongs to the size.
    fn scaled(&self, limit: &Limit) -> i64 {
        let (low, high) = limit.ends();
        scaled_long(self.manner.size, low..=high)
    }

    /// The longest that a list is at this size. It may pass a narrow `limit`.
    pub fn grown(&self, limit: &Limit) -> i64 {
        let (size, (low, high)) = (self.manner.size as i64, limit.ends());
        let more = match size {
            0..100 if self.manner.gentle => {
                ((high - low) * size / 100).min(size / 3 + (1 << (size / 6)))
            }
            _ => self.scaled(limit) - low,
        };
        low + more.max(3)
    }

    /// In every other input a wide range is cut short, since small numbers bring ties.
    pub fn range(&mut self, name: &str, limit: &Limit) -> RangeInclusive<i64> {
        let (low, high) = limit.ends();
        if self.whim(name).is_multiple_of(2) || high.abs_diff(low) <= 12 || self.full {
            return low..=high;
        }
        low..=self.scaled(limit).max(low + 3)
    }

    pub fn given_number(&mut self, name: &str, limit: &Limit) -> Option<i64> {
        match self.take(name, |value| matches!(value, Value::Number(_) | Value::Range(_)))? {
            Value::Range(range) => Some(limit.fit(self.rng().edgy(range).into())),
            Value::Number(number) => Some(self.twisted(name, limit, number)),
            _ => None,
        }
    }

    pub fn number(&mut self, name: &str, limit: &Limit) -> i64 {
        let fixed = self.given_number(name, limit).or(self.extreme(limit));
        fixed.unwrap_or_else(|| self.any(name, limit))
    }

    pub fn extent(&mut self, name: &str, limit: &Limit) -> i64 {
        let (low, high) = limit.ends();
        let affordable = Limit::long(low..=self.scaled(limit).max(low + 3).min(high));
        let fixed = self.given_number(name, limit).or(self.extreme(limit));
        fixed.unwrap_or_else(|| limit.fit(self.any(name, &affordable)))
    }

    pub fn count(&mut self, name: &str, limit: &Limit) -> i64 {
        if let Some(Value::List(items)) = self.peek(name) {
            return items.len() as i64;
        }
        self.given_number(name, limit).or(self.extreme(limit)).unwrap_or_else(|| {
            let (low, most) = (limit.ends().0, self.grown(limit));
            let least = if self.manner.gentle && most == low + 3 { low } else { (low + most) / 2 };
            limit.fit(self.rng().edgy_long(least..=most))
        })
    }

    /// Turns the draft of one test into a list of tests, each drafted by the shape.
    pub fn draft_tests(&mut self, name: &'static str, limit: &Limit) {
        if let Some(Value::List(_)) = self.peek(name) {
            return;
        }
        let size = self.manner.size;
        let most = if size > 60 { 2 } else { 4 };
        let count = self.given_number(name, limit).unwrap_or_else(|| self.rng.long(1..=most));
        let mut tests = vec![("", Value::Record(std::mem::take(&mut self.given)))];
        for _ in 1..limit.fit(count) {
            // Sizes differ, so that what one test leaves behind shows in the next.
            let size = self.rng.within(size / 2..=size);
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
            let (low, long) = (limit.ends().0, limit.fit(self.scaled(limit)));
            let fixed = self.extreme(limit).or((!short).then_some(long));
            fixed.unwrap_or_else(|| {
                limit.fit(self.rng.long(low..=long).max(self.rng.long(low..=long)))
            }) as i32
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
        let (range, plainest) = (self.range(name, limit), limit.fit(0) as i32);
        let range = *range.start() as i32..=*range.end() as i32;
        if matches!(self.style, Style::Patches | Style::Maze) {
            let others = (0..3).map(|_| self.rng.edgy(range.clone()));
            let values: Vec<i32> = [plainest].into_iter().chain(others).collect();
            return self.kinds(size, &values);
        }
        let plain = if self.style == Style::Open { self.rng().within(60..=90) } else { 0 };
        let rng = self.rng();
        Board::build(size, |_| if rng.chance(plain) { plainest } else { rng.int(range.clone()) })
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
