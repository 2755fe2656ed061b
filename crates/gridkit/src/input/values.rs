//! Single values, and checks on them.

use super::Input;
use crate::Result;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// The most repetitions that [`Input::repetitions`] accepts.
pub const MAX_COUNT: i64 = 100_000_000;

impl Input<'_> {
    /// An integer within `range`, of the range's type.
    ///
    /// ```
    /// let mut input = gridkit::Input::new("12 13".as_bytes());
    /// assert_eq!(input.int_in(1..=12)?, 12_usize);
    /// assert_eq!(
    ///     input.int_in(1..=12).unwrap_err().to_string(),
    ///     r#"line 1: expected an integer from 1 to 12, found "13""#,
    /// );
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn int_in<T: FromStr + Ord + Display>(&mut self, range: RangeInclusive<T>) -> Result<T> {
        self.next_word()?;
        let value = self.token.parse().ok().filter(|value| range.contains(value));
        let (least, most) = range.into_inner();
        value.ok_or_else(|| self.unexpected(format!("an integer from {least} to {most}")))
    }

    /// How often a loop is to run: at most [`MAX_COUNT`]. It may be negative,
    /// which leaves a range such as `0..n` empty.
    pub fn repetitions(&mut self) -> Result<i64> {
        let count = self.int()?;
        self.ensure(count <= MAX_COUNT, format_args!("a count of at most {MAX_COUNT}"))?;
        Ok(count)
    }

    /// An integer other than 0.
    pub fn divisor(&mut self) -> Result<i64> {
        let divisor = self.int()?;
        self.ensure(divisor != 0, "a divisor other than 0")?;
        Ok(divisor)
    }

    /// A hexadecimal integer, in either case, perhaps after a sign and `0x`.
    pub fn hex(&mut self) -> Result<i64> {
        self.next_word()?;
        let token = self.token.to_ascii_lowercase();
        let unsigned = token.trim_start_matches(['+', '-']);
        let sign = &token[..token.len() - unsigned.len()];
        let digits = unsigned.strip_prefix("0x").unwrap_or(unsigned);
        match i64::from_str_radix(&format!("{sign}0{digits}"), 16) {
            Ok(value) if !digits.is_empty() => Ok(value),
            _ => Err(self.unexpected("a 64-bit hexadecimal integer")),
        }
    }

    /// A real number, such as `3`, `-1.5`, `2e-7`, `inf` or `nan`.
    pub fn real(&mut self) -> Result<f64> {
        self.parsed("a real number")
    }

    /// A word of one character.
    pub fn character(&mut self) -> Result<char> {
        self.parsed("one character")
    }

    /// The characters up to the next blank.
    pub fn word(&mut self) -> Result<String> {
        self.next_word()?;
        self.ensure(!self.token.is_empty(), "a word")?;
        Ok(self.token.clone())
    }

    /// A word cut at each `separator`, into as many parts as the pattern asks for.
    ///
    /// ```
    /// let [hour, minute] = gridkit::Input::new("9:05".as_bytes()).fields(':')?;
    /// assert_eq!([hour, minute], ["9", "05"]);
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    pub fn fields<const N: usize>(&mut self, separator: char) -> Result<[String; N]> {
        self.next_word()?;
        let parts: Vec<_> = self.token.split(separator).map(String::from).collect();
        let parts = <[String; N]>::try_from(parts).ok();
        parts
            .filter(|parts| !parts.iter().any(String::is_empty))
            .ok_or_else(|| self.unexpected(format!("{N} parts joined by {separator:?}")))
    }

    /// Refuses the last value unless `condition` holds.
    pub fn ensure(&self, condition: bool, expected: impl Display) -> Result {
        if condition {
            return Ok(());
        }
        Err(self.unexpected(expected))
    }

    /// The result of a `checked_` operation, or an error if it overflowed.
    /// Judges build without overflow checks, where plain operators wrap silently.
    pub fn exact<T>(&self, result: Option<T>) -> Result<T> {
        let bits = 8 * std::mem::size_of::<T>();
        result.ok_or_else(|| self.error(format!("a result within {bits} bits"), "a larger one"))
    }
}
