//! The values that a number may take.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use crate::patterns::widened;

/// A plain range is a limit too: nothing outside it is read.
#[derive(Clone, Debug)]
pub struct Limit {
    /// Numbers are drawn from this, and it is the official limit if that is `stated`.
    drawn: RangeInclusive<i64>,
    stated: bool,
    readable: RangeInclusive<i64>,
    step: i64,
    saturates: bool,
}

/// The model answers all of `readable`, but only `official` is valid.
pub const fn beyond(official: RangeInclusive<i32>, readable: RangeInclusive<i32>) -> Limit {
    let (drawn, readable) = (widened(official), widened(readable));
    Limit { drawn, stated: true, readable, step: 1, saturates: false }
}

/// For a number that the statement does not bound. We draw from `ours`, but more is valid.
pub const fn unstated(ours: RangeInclusive<i32>) -> Limit {
    let readable = *ours.start()..=i32::MAX;
    Limit { stated: false, ..beyond(ours, readable) }
}

/// The start of `range`, and every `step`th number after it.
pub fn every(step: i32, range: RangeInclusive<i32>) -> Limit {
    Limit { step: step.into(), ..range.into() }
}

impl From<RangeInclusive<i32>> for Limit {
    fn from(range: RangeInclusive<i32>) -> Self {
        Self::long(widened(range))
    }
}

impl Limit {
    pub(super) fn long(range: RangeInclusive<i64>) -> Self {
        Self { drawn: range.clone(), stated: true, readable: range, step: 1, saturates: false }
    }

    /// Reads a number that is too large for an `i32` as the largest one.
    pub const fn saturating(self) -> Self {
        Self { saturates: true, ..self }
    }

    pub(super) fn parse(&self, token: &str) -> Option<i64> {
        let number = match self.saturates.then(|| token.parse::<u64>()) {
            Some(Ok(number)) => number.min(i32::MAX as u64) as i64,
            _ => token.parse().ok()?,
        };
        self.reads(number).then_some(number)
    }

    /// The least and the greatest that is drawn.
    pub(super) fn ends(&self) -> (i64, i64) {
        (*self.drawn.start(), *self.drawn.end().max(self.drawn.start()))
    }

    pub(super) fn reads(&self, value: i64) -> bool {
        self.readable.contains(&value)
            && (self.step == 1 || (value - self.readable.start()) % self.step == 0)
    }

    pub(super) fn is_broken_by(&self, value: i64) -> bool {
        self.stated && !self.drawn.contains(&value)
    }

    /// The valid number at or below `value`, or else the least.
    pub(super) fn fit(&self, value: i64) -> i64 {
        let (low, high) = self.ends();
        let value = value.clamp(low, high);
        value - if self.step == 1 { 0 } else { (value - low) % self.step }
    }
}

/// What is read, as in "expected N from 1 to 9".
impl Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "from {} to {}", self.readable.start(), self.readable.end())?;
        if self.step > 1 {
            write!(f, " in steps of {}", self.step)?;
        }
        Ok(())
    }
}
