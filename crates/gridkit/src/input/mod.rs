//! Bytes become characters, and characters become words.

mod digits;
mod grids;
mod lines;
#[cfg(not(gridkit_submission))]
mod utf16;
mod values;

pub use grids::MAX_CELLS;
pub use values::{Integer, MAX_COUNT};

use crate::{Error, Result};
use std::fmt::Display;
use std::io::{ErrorKind, Read};
use std::str::{self, FromStr};

/// The most bytes in one word, one line of text or one run of blanks.
const MAX_TOKEN: usize = 1 << 20;

/// Reads values that are separated by blanks of any kind, line breaks included.
///
/// The text is UTF-8, with or without a byte order mark; outside a submission,
/// UTF-16 with a mark works too. It is read 32 KB at a time, and never further
/// than the blank after the value asked for, so typing at a terminal works. A
/// word, a line of text or a run of blanks may be 1 MiB long.
///
/// ```
/// let mut input = gridkit::Input::new("2 3\r\nfive".as_bytes());
/// assert_eq!(input.ints()?, [2, 3]);
/// assert_eq!(
///     input.int().unwrap_err().to_string(),
///     r#"line 2: expected a 64-bit integer, found "five""#,
/// );
/// # Ok::<(), gridkit::Error>(())
/// ```
pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    /// `buffer[mark..start]` was read last, and `buffer[start..end]` comes next.
    buffer: Vec<u8>,
    mark: usize,
    start: usize,
    end: usize,
    ended: bool,
    line_number: usize,
    /// Whether [`line`](Self::line) has been called, which may leave an empty token.
    by_lines: bool,
}

impl<'a> Input<'a> {
    /// Reads from `source`. [`run`](crate::run) does this for standard input.
    pub fn new(source: impl Read + 'a) -> Self {
        #[cfg(not(gridkit_submission))]
        let source = utf16::AsUtf8::new(source);
        Self {
            source: Box::new(source),
            buffer: vec![0; MAX_TOKEN + 1],
            mark: 0,
            start: 0,
            end: 0,
            ended: false,
            line_number: 1,
            by_lines: false,
        }
    }

    /// The next word as any type that parses. `expected` describes it in the error.
    pub fn parsed<T: FromStr>(&mut self, expected: impl Display) -> Result<T> {
        self.next_word()?.parse().map_err(|_| self.unexpected(expected))
    }

    /// An integer.
    pub fn int(&mut self) -> Result<i64> {
        self.parsed("a 64-bit integer")
    }

    /// As many integers as the pattern asks for: `let [a, b] = input.ints()?;`
    pub fn ints<const N: usize>(&mut self) -> Result<[i64; N]> {
        let mut values = [0; N];
        for value in &mut values {
            *value = self.int()?;
        }
        Ok(values)
    }

    /// Whether only blanks remain. It uses nothing up, so it suits [`line`](Self::line)
    /// too. Unlike `while let Ok(..)`, it does not take bad input for the end.
    ///
    /// ```
    /// let mut input = gridkit::Input::new("1 2\n3\n".as_bytes());
    /// let mut sum = 0;
    /// while !input.at_end()? {
    ///     sum += input.int()?;
    /// }
    /// assert_eq!(sum, 6);
    /// # Ok::<(), gridkit::Error>(())
    /// ```
    #[doc(alias = "eof")]
    pub fn at_end(&mut self) -> Result<bool> {
        let token_length = self.start - self.mark;
        while let Some(blank) = self.peek()?.filter(|&c| is_blank(c)) {
            self.start += blank.len_utf8();
        }
        let at_end = self.start == self.end;
        self.start = self.mark + token_length;
        Ok(at_end)
    }

    /// The error "line N: expected ..., found ...", on the line of the last value.
    #[must_use]
    pub fn error(&self, expected: impl Display, found: impl Display) -> Error {
        Error(format!("line {}: expected {expected}, found {found}", self.line_number))
    }

    /// The error that shows the last value as what was found.
    #[must_use]
    pub fn unexpected(&self, expected: impl Display) -> Error {
        let shown: String = self.token().chars().take(40).collect();
        match shown.len() {
            0 => self.error(expected, "the end of the input"),
            length if length == self.token().len() => self.error(expected, format!("{shown:?}")),
            _ => self.error(expected, format!("{shown:?}...")),
        }
    }

    /// Declares that input may go on after the answer, so that it gets no warning.
    pub fn ignore_rest(&mut self) {
        self.end = self.start;
    }

    pub(crate) fn leftover(&mut self) -> Option<Error> {
        self.ended = true; // Never wait for more.
        match self.next_word() {
            Ok("") => None,
            Ok(_) => Some(self.unexpected("no more input")),
            Err(error) => Some(error),
        }
    }

    /// What was read last.
    fn token(&self) -> &str {
        str::from_utf8(&self.buffer[self.mark..self.start]).unwrap_or_default()
    }

    /// Makes the next word the token, which is empty at the end of the input.
    fn next_word(&mut self) -> Result<&str> {
        self.scan(is_blank)?;
        self.scan(|c| !is_blank(c))?;
        Ok(self.token())
    }

    /// Makes the characters that `belongs` accepts the token.
    fn scan(&mut self, belongs: impl Fn(char) -> bool) -> Result {
        self.mark = self.start;
        while let Some(c) = self.peek()?.filter(|&c| belongs(c)) {
            self.start += c.len_utf8();
            self.line_number += usize::from(c == '\n');
        }
        Ok(())
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<char>> {
        match self.buffer[self.start..self.end] {
            [byte @ 0..=127, ..] => Ok(Some(char::from(byte))),
            _ => self.decode(),
        }
    }

    /// The next character, if it is not ASCII or has yet to arrive.
    #[cold]
    fn decode(&mut self) -> Result<Option<char>> {
        loop {
            let rest = &self.buffer[self.start..self.end];
            let width = rest.first().map_or(1, |byte| byte.leading_ones().max(1) as usize);
            if rest.len() >= width || self.ended {
                return match str::from_utf8(&rest[..width.min(rest.len())]) {
                    Ok(text) => Ok(text.chars().next()),
                    Err(_) => Err(self.error("UTF-8 text", format!("byte {:#X}", rest[0]))),
                };
            }
            self.refill()?;
        }
    }

    fn refill(&mut self) -> Result {
        self.buffer.copy_within(self.mark..self.end, 0);
        (self.mark, self.start, self.end) = (0, self.start - self.mark, self.end - self.mark);
        if self.end > MAX_TOKEN {
            return Err(self.unexpected("at most 1 MiB in one piece"));
        }
        let limit = self.buffer.len().min(self.end + 32 * 1024);
        match self.source.read(&mut self.buffer[self.end..limit]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(self.error("readable input", error)),
        }
        Ok(())
    }
}

/// Text copied from a web page brings no-break, full-width and zero-width spaces.
#[inline]
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}')
}
