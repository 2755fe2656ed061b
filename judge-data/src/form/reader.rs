//! Reading an input token by token, with errors that name the line.

use std::fmt::Display;

use crate::error::{Error, Result};

pub struct Reader<'a> {
    text: &'a str,
    /// The end of the last token, and its line.
    at: usize,
    pub line: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text: text.trim_start_matches('\u{feff}'), at: 0, line: 1 }
    }

    fn token(&mut self) -> Option<&'a str> {
        let mut line = self.line;
        let start = self.text[self.at..].find(|c: char| {
            line += usize::from(c == '\n');
            !c.is_whitespace()
        })?;
        let rest = &self.text[self.at + start..];
        let token = &rest[..rest.find(char::is_whitespace).unwrap_or(rest.len())];
        (self.line, self.at) = (line, self.at + start + token.len());
        Some(token)
    }

    /// The next token, if `parse` takes it.
    pub fn take<T>(
        &mut self,
        expected: impl Display,
        parse: impl FnOnce(&'a str) -> Option<T>,
    ) -> Result<T> {
        let token = self.token();
        token.and_then(parse).ok_or_else(|| self.unexpected(expected, token))
    }

    /// Appends `cols` characters of `alphabet`. A row may hold spaces, but no line break.
    pub fn letters(&mut self, cols: usize, alphabet: &[u8], cells: &mut Vec<i32>) -> Result<()> {
        let expected =
            || format!("a row of {cols} characters from {:?}", String::from_utf8_lossy(alphabet));
        let mut length = 0;
        while length < cols {
            let line = self.line;
            let token = self.token();
            if length > 0 && (token.is_none() || self.line != line) {
                return Err(error(line, expected(), format!("only {length}")));
            }
            let fits = |token: &&str| {
                length + token.len() <= cols && token.bytes().all(|byte| alphabet.contains(&byte))
            };
            let part = token.filter(fits).ok_or_else(|| self.unexpected(expected(), token))?;
            length += part.len();
            cells.extend(part.bytes().map(i32::from));
        }
        Ok(())
    }

    /// Fails if anything is left.
    pub fn end(&mut self) -> Result<()> {
        self.token().map_or(Ok(()), |token| Err(self.unexpected("nothing more", Some(token))))
    }

    /// An error that quotes the current line, as far as it was read.
    pub fn refuse_line(&self, expected: impl Display) -> Error {
        self.unexpected(expected, self.text[..self.at].lines().next_back().map(str::trim))
    }

    fn unexpected(&self, expected: impl Display, found: Option<&str>) -> Error {
        let Some(found) = found else { return error(self.line, expected, "nothing more") };
        let shown: String = found.chars().take(30).collect();
        let cut = if shown.len() < found.len() { "..." } else { "" };
        error(self.line, expected, format!("{shown:?}{cut}"))
    }
}

pub fn error(line: usize, expected: impl Display, found: impl Display) -> Error {
    Error(format!("line {line}: expected {expected}, found {found}"))
}
