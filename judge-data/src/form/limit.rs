//! The values that a number may take.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

/// A plain range is a limit too: nothing outside it is read.
#[derive(Clone, Debug)]
pub struct Limit {
    pub(super) official: RangeInclusive<i32>,
    readable: RangeInclusive<i32>,
    step: i32,
    saturates: bool,
}

/// The model answers all of `readable`, but only `official` is valid.
pub const fn beyond(official: RangeInclusive<i32>, readable: RangeInclusive<i32>) -> Limit {
    Limit { official, readable, step: 1, saturates: false }
}

/// The start of `range`, and every `step`th number after it.
pub fn every(step: i32, range: RangeInclusive<i32>) -> Limit {
    Limit { step, ..range.into() }
}

impl From<RangeInclusive<i32>> for Limit {
    fn from(range: RangeInclusive<i32>) -> Self {
        beyond(range.clone(), range)
    }
}

impl Limit {
    /// Reads a number that is too large for an `i32` as the largest one.
    pub const fn saturating(self) -> Self {
        Self { saturates: true, ..self }
    }

    pub(super) fn parse(&self, token: &str) -> Option<i32> {
        let saturated = self.saturates && token.parse::<u64>().is_ok();
        token.parse().ok().or(saturated.then_some(i32::MAX)).filter(|&number| self.reads(number))
    }

    pub(super) fn ends(&self) -> (i32, i32) {
        (*self.official.start(), *self.official.end())
    }

    pub(super) fn reads(&self, value: i32) -> bool {
        self.readable.contains(&value)
            && (self.step == 1 || (value - self.readable.start()) % self.step == 0)
    }

    /// The valid number at or below `value`, or else the least.
    pub(super) fn fit(&self, value: i32) -> i32 {
        let (low, high) = self.ends();
        low + (value.min(high).max(low) - low) / self.step * self.step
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
