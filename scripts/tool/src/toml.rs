//! TOML, for facts files and Cargo's files. A document is read as a flat list of entries.

use std::fmt::{self, Display};
use std::str::FromStr;

/// Brackets within brackets. Each takes a call, so there must be an end to them.
const MAX_DEPTH: usize = 32;

/// A value with its full key. In `[a]`, `b = { c = 1 }` gives the keys `a`, `a.b` and `a.b.c`.
/// The items of an array all have the array's key.
#[derive(Debug)]
pub struct Entry {
    /// Where the value starts, from 1.
    pub line: usize,
    /// The names of its tables and its own, joined by dots.
    pub key: String,
    /// What the key is set to.
    pub value: Value,
}

/// One value. It prints as what an error has found.
#[derive(Debug, PartialEq, Eq)]
pub enum Value {
    /// Any of the four kinds of string.
    Text(String),
    /// Whatever stands without quotes.
    Bare(String),
    /// The start of a table or an array, whose contents are the next entries.
    Group,
}

/// Where a document stops being TOML, and why.
#[derive(Debug)]
pub struct Error {
    /// From 1.
    pub line: usize,
    /// What was expected, and what was found.
    pub message: String,
}

type Result<T> = std::result::Result<T, Error>;

impl Value {
    /// The contents of a string.
    pub fn text(&self) -> Option<&str> {
        let Self::Text(text) = self else { return None };
        Some(text)
    }

    /// A number or a boolean.
    pub fn bare<T: FromStr>(&self) -> Option<T> {
        let Self::Bare(word) = self else { return None };
        word.replace('_', "").parse().ok()
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(_) => f.write_str("text in quotes"),
            Self::Bare(word) => f.write_str(&excerpt(word)),
            Self::Group => f.write_str("a table or an array"),
        }
    }
}

/// The entries of `text`, in order. A key that is set twice is there twice.
pub fn parse(text: &str) -> Result<Vec<Entry>> {
    let mut parser = Parser { rest: text, line: 1, entries: Vec::new() };
    let mut table = String::new();
    while parser.skip_empty_lines() {
        if parser.rest.starts_with('[') {
            table = parser.header()? + ".";
        } else {
            parser.pair(&table, 0)?;
        }
        if !parser.end_of_line() {
            return Err(parser.expected("the end of the line"));
        }
    }
    Ok(parser.entries)
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
    entries: Vec<Entry>,
}

impl<'a> Parser<'a> {
    /// Reads `[key]` or `[[key]]`, and returns the key.
    fn header(&mut self) -> Result<String> {
        let (open, close) = if self.rest.starts_with("[[") { ("[[", "]]") } else { ("[", "]") };
        let key = self.key(open, close)?;
        self.entries.push(Entry { line: self.line, key: key.clone(), value: Value::Group });
        Ok(key)
    }

    fn pair(&mut self, table: &str, depth: usize) -> Result<()> {
        let key = self.key("", "=")?;
        self.value(format!("{table}{key}"), depth)
    }

    /// The names between `open` and `close`, joined by dots.
    fn key(&mut self, open: &str, close: &str) -> Result<String> {
        let (start, mut names) = (self.rest, Vec::new());
        self.eat(open);
        while names.is_empty() || self.eat(".") {
            self.skip_blanks();
            names.push(match self.opening_quote() {
                Some(quote) => self.string(quote)?,
                None => self.take_while(|c| c.is_ascii_alphanumeric() || "_-".contains(c)).into(),
            });
            self.skip_blanks();
        }
        let key = names.join(".");
        if key.is_empty() || !self.eat(close) {
            self.rest = start;
            return Err(self.expected("`key = value`"));
        }
        Ok(key)
    }

    fn value(&mut self, key: String, depth: usize) -> Result<()> {
        self.skip_blanks();
        let (line, ends) = (self.line, if depth == 0 { "\n#" } else { "\n#,]}" });
        let value = match self.opening_quote() {
            Some(quote) => Value::Text(self.string(quote)?),
            None if self.rest.starts_with(['[', '{']) => return self.group(&key, depth + 1),
            None => Value::Bare(self.take_while(|c| !ends.contains(c)).trim_end().into()),
        };
        self.entries.push(Entry { line, key, value });
        Ok(())
    }

    /// Reads `[a, b]` or `{ a = 1, b = 2 }`.
    fn group(&mut self, key: &str, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            return Err(self.expected(&format!("brackets at most {MAX_DEPTH} deep")));
        }
        self.entries.push(Entry { line: self.line, key: key.into(), value: Value::Group });
        let close = if self.take(1) == "[" { "]" } else { "}" };
        while self.skip_empty_lines() && !self.rest.starts_with(close) {
            match close {
                "]" => self.value(key.into(), depth)?,
                _ => self.pair(&format!("{key}."), depth)?,
            }
            self.skip_empty_lines();
            if !self.eat(",") {
                break;
            }
        }
        self.eat(close).then_some(()).ok_or_else(|| self.expected(&format!("`,` or `{close}`")))
    }

    fn opening_quote(&mut self) -> Option<&'static str> {
        ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| self.eat(quote))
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
                Some('\\') if mark == "\"" => text.extend(self.escape(multi_line)?),
                Some(c) => text.push_str(self.take(c.len_utf8())),
                None => {
                    let message = format!("the text that starts here has no closing {quote}");
                    return Err(Error { line: opened, message });
                }
            }
        }
    }

    /// The character that a backslash stands for. At the end of a line, it joins the next one.
    fn escape(&mut self, multi_line: bool) -> Result<Option<char>> {
        if multi_line && self.rest[1..].trim_start_matches([' ', '\t', '\r']).starts_with('\n') {
            self.take(1);
            self.take_while(char::is_whitespace);
            return Ok(None);
        }
        let code = |length: usize| {
            let digits = self.rest.get(2..length).filter(|digits| !digits.starts_with('+'))?;
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, length))
        };
        let escape = match self.rest.as_bytes().get(1) {
            Some(b'b') => Some(('\u{8}', 2)),
            Some(b't') => Some(('\t', 2)),
            Some(b'n') => Some(('\n', 2)),
            Some(b'f') => Some(('\u{C}', 2)),
            Some(b'e') => Some(('\u{1B}', 2)),
            Some(b'r') => Some(('\r', 2)),
            Some(&c @ (b'"' | b'\\')) => Some((char::from(c), 2)),
            Some(b'x') => code(4),
            Some(b'u') => code(6),
            Some(b'U') => code(10),
            _ => None,
        };
        let unknown = || self.expected(r#"an escape such as \n, \" or \\ (a backslash)"#);
        let (c, length) = escape.ok_or_else(unknown)?;
        self.take(length);
        Ok(Some(c))
    }

    /// Whether anything follows them.
    fn skip_empty_lines(&mut self) -> bool {
        while !self.rest.is_empty() && self.end_of_line() {}
        !self.rest.is_empty()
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
        Error { line: self.line, message }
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
