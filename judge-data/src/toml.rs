//! The part of TOML that a facts file needs: comments, and `key = value` on a line.

use crate::{Error, Result};
use std::fmt::{self, Display};
use std::path::Path;
use std::str::FromStr;

pub struct Entry<'a> {
    pub line: usize,
    pub key: &'a str,
    pub value: Value<'a>,
}

pub enum Value<'a> {
    Text(String),
    /// Whatever stands without quotes.
    Bare(&'a str),
}

impl Value<'_> {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Bare(_) => None,
        }
    }

    pub fn bare<T: FromStr>(&self) -> Option<T> {
        match self {
            Self::Text(_) => None,
            Self::Bare(word) => word.replace('_', "").parse().ok(),
        }
    }
}

impl Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(_) => f.write_str("text in quotes"),
            Self::Bare(word) => f.write_str(&excerpt(word)),
        }
    }
}

/// The entries of `text`, whose lines end in `\n`. Errors name `path`.
pub fn parse<'a>(text: &'a str, path: &'a Path) -> Result<Vec<Entry<'a>>> {
    let mut parser = Parser { rest: text, line: 1, path };
    let mut entries: Vec<Entry> = Vec::new();
    while !parser.rest.is_empty() {
        if parser.end_of_line() {
            continue;
        }
        let entry = parser.entry()?;
        if let Some(first) = entries.iter().find(|first| first.key == entry.key) {
            let message = format!("{} is already set on line {}", entry.key, first.line);
            return Err(Error::at_line(path, entry.line, message));
        }
        entries.push(entry);
    }
    Ok(entries)
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    path: &'a Path,
}

impl<'a> Parser<'a> {
    fn entry(&mut self) -> Result<Entry<'a>> {
        let (line, start) = (self.line, self.rest);
        let key = self.take_while(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
        self.skip_blanks();
        if key.is_empty() || !self.eat("=") {
            self.rest = start;
            return Err(self.expected("`key = value`"));
        }
        self.skip_blanks();
        let value = match ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| self.eat(quote)) {
            Some(quote) => Value::Text(self.string(quote)?),
            None => Value::Bare(self.take_while(|c| c != '\n' && c != '#').trim_end()),
        };
        if !self.end_of_line() {
            return Err(self.expected("the end of the line"));
        }
        Ok(Entry { line, key, value })
    }

    /// The string that `quote` has just opened.
    fn string(&mut self, quote: &str) -> Result<String> {
        let (opened, multi_line, mark) = (self.line, quote.len() == 3, &quote[..1]);
        if multi_line {
            self.eat("\n");
        }
        let mut text = String::new();
        loop {
            // In `''''` the first mark still belongs to the text.
            let closes = |after: &str| !(multi_line && after.starts_with(mark));
            if self.rest.strip_prefix(quote).is_some_and(closes) {
                self.eat(quote);
                return Ok(text);
            }
            match self.rest.chars().next().filter(|&c| multi_line || c != '\n') {
                Some('\\') if mark == "\"" => text.push(self.escape()?),
                Some(c) => text.push_str(self.take(c.len_utf8())),
                None => {
                    let message = format!("the text that starts here has no closing {quote}");
                    return Err(Error::at_line(self.path, opened, message));
                }
            }
        }
    }

    fn escape(&mut self) -> Result<char> {
        let code = |length: usize| {
            let digits = self.rest.get(2..length).filter(|digits| !digits.starts_with('+'))?;
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, length))
        };
        let escape = match self.rest.as_bytes().get(1) {
            Some(b'b') => Some(('\u{8}', 2)),
            Some(b't') => Some(('\t', 2)),
            Some(b'n') => Some(('\n', 2)),
            Some(b'f') => Some(('\u{C}', 2)),
            Some(b'r') => Some(('\r', 2)),
            Some(&c @ (b'"' | b'\\')) => Some((char::from(c), 2)),
            Some(b'u') => code(6),
            Some(b'U') => code(10),
            _ => None,
        };
        let unknown = || self.expected(r#"an escape such as \n, \" or \\ (a backslash)"#);
        let (c, length) = escape.ok_or_else(unknown)?;
        self.take(length);
        Ok(c)
    }

    /// Skips blanks and a comment, and then the line's end if that is all there was.
    fn end_of_line(&mut self) -> bool {
        self.skip_blanks();
        if self.eat("#") {
            self.take_while(|c| c != '\n');
        }
        self.eat("\n") || self.rest.is_empty()
    }

    fn skip_blanks(&mut self) {
        self.take_while(|c| c.is_whitespace() && c != '\n');
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest.starts_with(token);
        if found {
            self.take(token.len());
        }
        found
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !wanted(c)).unwrap_or(self.rest.len()))
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn expected(&self, what: &str) -> Error {
        let message = format!("expected {what}, found {}", excerpt(self.rest));
        Error::at_line(self.path, self.line, message)
    }
}

/// The start of `text`, fit for a one-line message.
fn excerpt(text: &str) -> String {
    let start = text.chars().take_while(|&c| c != '\n').take(30);
    let start: String = start.map(|c| if c.is_control() { '\u{FFFD}' } else { c }).collect();
    if start.is_empty() {
        "nothing".to_owned()
    } else {
        format!("`{start}`")
    }
}

/// `text` as a string on one line.
pub fn quote(text: &str) -> String {
    format!("\"{}\"", escape(text).replace('\n', "\\n"))
}

/// `text` as a string that keeps its lines.
pub fn quote_lines(text: &str) -> String {
    format!("\"\"\"\n{}\"\"\"", escape(text))
}

fn escape(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() && c != '\n' => format!("\\u{:04X}", u32::from(c)),
        _ => c.to_string(),
    });
    escaped.collect()
}
