//! What a form leaves behind when it has been filled in.

use std::fmt::{Display, Write};

use super::draft::{Fields, Value};

#[derive(Default)]
pub struct Sheet {
    /// The input as a judge would lay it out.
    pub text: String,
    /// The same as a draft that leaves nothing open.
    pub record: Fields,
    /// Without this the record stays empty, since it takes ten times the memory of the text.
    pub(super) records: bool,
    /// How many values there are, and how far they are from the plainest. Shrinking lowers this.
    pub weight: (u64, u128),
}

impl Sheet {
    pub(super) fn new(records: bool) -> Self {
        Self { records, ..Self::default() }
    }

    pub(super) fn print(&mut self, token: &dyn Display, rank: i64) {
        if self.is_in_line() {
            self.text.push(' ');
        }
        write!(self.text, "{token}").expect("a string takes any text");
        self.weigh(rank);
    }

    pub(super) fn weigh(&mut self, rank: i64) {
        self.weight.0 += 1;
        self.weight.1 += u128::from(rank.unsigned_abs());
    }

    pub(super) fn end_line(&mut self) {
        if self.is_in_line() {
            self.text.push('\n');
        }
    }

    fn is_in_line(&self) -> bool {
        !self.text.is_empty() && !self.text.ends_with('\n')
    }

    /// What was recorded, as an item of a list. A million numbers need no record each.
    pub(super) fn take_item(&mut self) -> Value {
        match self.record[..] {
            [(_, Value::Number(_))] => self.record.remove(0).1,
            _ => Value::Record(std::mem::take(&mut self.record)),
        }
    }
}
