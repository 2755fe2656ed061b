//! Reading an input token by token, with errors that name the line.

use std::fmt::Display;
use std::str::SplitWhitespace;

use crate::error::{Error, Result};

#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    /// The end of the last token, and its line.
    at: usize,
    pub line: usize,
    /// Whether a board's rows must be its lines.
    pub minds_rows: bool,
    /// Whether anything was read as a whole line.
    pub minds_lines: bool,
    /// Whether a row was refused because it does not fit its header.
    pub met_misfit: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, minds_rows: bool) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        Self { text, at: 0, line: 1, minds_rows, minds_lines: false, met_misfit: false }
    }

    pub fn token(&mut self) -> Option<&'a str> {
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

    /// The next line that is not empty, with its spaces.
    pub fn whole_line(&mut self) -> Option<&'a str> {
        self.minds_lines = true;
        let mut start = self.at;
        for (passed, piece) in self.text[self.at..].split_inclusive('\n').enumerate() {
            let line = piece.trim_end_matches(['\r', '\n']);
            let is_leftover = passed == 0 && self.at > 0 && line.trim().is_empty();
            if !line.is_empty() && !is_leftover {
                (self.line, self.at) = (self.line + passed, start + line.len());
                return Some(line);
            }
            start += piece.len();
        }
        None
    }

    /// Takes the line `last` if it comes next. An empty one stands for the end of the text.
    pub fn ends_at(&mut self, last: &str) -> Result<bool> {
        if self.clone().token().is_none() {
            let missing = || self.unexpected(format_args!("a last line {last:?}"), None);
            return last.is_empty().then_some(true).ok_or_else(missing);
        }
        let mut ahead = self.clone();
        let ends = !last.is_empty() && ahead.whole_line().map(str::trim_end) == Some(last);
        if ends {
            *self = ahead;
        }
        Ok(ends)
    }

    /// The line of the next token, and the tokens from there to its end.
    pub fn ahead(&self) -> (usize, SplitWhitespace<'a>) {
        let mut ahead = self.clone();
        let start = ahead.token().map_or(self.text.len(), |token| ahead.at - token.len());
        (ahead.line, self.text[start..].lines().next().unwrap_or_default().split_whitespace())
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

    /// Fails if anything is left.
    pub fn end(&mut self) -> Result<()> {
        self.token().map_or(Ok(()), |token| Err(self.unexpected("nothing more", Some(token))))
    }

    /// An error that quotes the current line, as far as it was read.
    pub fn refuse_line(&self, expected: impl Display) -> Error {
        self.unexpected(expected, self.text[..self.at].lines().next_back().map(str::trim))
    }

    pub fn unexpected(&self, expected: impl Display, found: Option<&str>) -> Error {
        let Some(found) = found else { return error(self.line, expected, "nothing more") };
        let shown: String = found.chars().take(30).collect();
        let cut = if shown.len() < found.len() { "..." } else { "" };
        error(self.line, expected, format!("{shown:?}{cut}"))
    }
}

pub fn error(line: usize, expected: impl Display, found: impl Display) -> Error {
    Error(format!("line {line}: expected {expected}, found {found}"))
}
