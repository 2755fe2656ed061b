//! Reading an input token by token, with errors that name the line.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::board::Board;
use super::Error;

/// The most stones, flips or bars that a reference takes.
pub const MAX_COUNT: usize = 100_000;

pub struct Reader<'a> {
    rest: &'a str,
    /// The line of the last token.
    line: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text.trim_start_matches('\u{feff}'), line: 1 }
    }

    fn token(&mut self) -> Option<&'a str> {
        let mut line = self.line;
        let start = self.rest.find(|c: char| {
            line += usize::from(c == '\n');
            !c.is_whitespace()
        })?;
        let text = &self.rest[start..];
        let (token, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
        (self.line, self.rest) = (line, rest);
        Some(token)
    }

    /// An error at the last token.
    pub fn error(&self, expected: impl Display, found: impl Display) -> Error {
        Error(format!("line {}: expected {expected}, found {found}", self.line))
    }

    fn unexpected(&self, expected: impl Display, token: Option<&str>) -> Error {
        let Some(token) = token else { return self.error(expected, "nothing more") };
        let shown: String = token.chars().take(30).collect();
        let cut = if shown.len() < token.len() { "..." } else { "" };
        self.error(expected, format!("{shown:?}{cut}"))
    }

    /// Fails if anything is left.
    pub fn end(&mut self) -> Result<(), Error> {
        self.token().map_or(Ok(()), |token| Err(self.unexpected("nothing more", Some(token))))
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize, Error> {
        let token = self.token();
        let number = token.and_then(|token| token.parse().ok()).filter(|n| range.contains(n));
        number.ok_or_else(|| {
            self.unexpected(format!("{what} from {} to {}", range.start(), range.end()), token)
        })
    }

    /// A row and a column, which the input counts from 1 and we from 0.
    pub fn position(&mut self, rows: usize, cols: usize) -> Result<(usize, usize), Error> {
        Ok((self.number("a row", 1..=rows)? - 1, self.number("a column", 1..=cols)? - 1))
    }

    /// Fails if a board is too large for the reference.
    pub fn at_most(&self, cells: usize, rows: usize, cols: usize) -> Result<(), Error> {
        if rows.saturating_mul(cols) > cells {
            return Err(self.error(format!("at most {cells} cells"), format!("{rows} × {cols}")));
        }
        Ok(())
    }

    /// A board of numbers that `allow` accepts, given their row and column; `what` describes them.
    pub fn numbers(
        &mut self,
        (rows, cols): (usize, usize),
        what: &str,
        mut allow: impl FnMut(usize, usize, i32) -> bool,
    ) -> Result<Board<i32>, Error> {
        let mut board = vec![Vec::new(); rows];
        for (r, row) in board.iter_mut().enumerate() {
            for c in 0..cols {
                let token = self.token();
                match token.map(str::parse) {
                    Some(Ok(value)) if allow(r, c, value) => row.push(value),
                    _ => {
                        let expected = format!("{what} at row {}, column {}", r + 1, c + 1);
                        return Err(self.unexpected(expected, token));
                    }
                }
            }
        }
        Ok(board)
    }

    /// A board of characters from `alphabet`. A row may hold spaces, but no line break.
    pub fn letters(
        &mut self,
        rows: usize,
        cols: usize,
        alphabet: &str,
    ) -> Result<Board<u8>, Error> {
        let expected = || format!("a row of {cols} characters from {alphabet:?}");
        let mut board = vec![Vec::new(); rows];
        for row in &mut board {
            while row.len() < cols {
                let line = self.line;
                let token = self.token();
                if !row.is_empty() && (token.is_none() || self.line != line) {
                    self.line = line;
                    return Err(self.error(expected(), format!("only {}", row.len())));
                }
                let fits = |token: &&str| {
                    row.len() + token.len() <= cols && token.chars().all(|c| alphabet.contains(c))
                };
                let part = token.filter(fits).ok_or_else(|| self.unexpected(expected(), token))?;
                row.extend(part.bytes());
            }
        }
        Ok(board)
    }
}
