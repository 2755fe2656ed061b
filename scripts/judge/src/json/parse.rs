//! The grammar of RFC 8259, and nothing more.

use std::fmt;

use super::Json;

/// How deeply lists and objects may nest. The bound keeps the parser's recursion shallow.
pub const MAX_DEPTH: usize = 32;

/// Where a text stops being JSON, what was expected there and what was found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseError(String);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}

type Result<T> = std::result::Result<T, ParseError>;

impl Json {
    /// Reads one value. Half a surrogate pair, which JavaScript can write, becomes U+FFFD.
    ///
    /// # Errors
    /// `text` is not JSON, or nests deeper than [`MAX_DEPTH`].
    pub fn parse(text: &str) -> Result<Self> {
        let mut parser = Parser { text, at: 0 };
        let value = parser.value(0)?;
        if parser.rest().is_empty() {
            Ok(value)
        } else {
            Err(parser.expected("the end"))
        }
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Parser<'a> {
    /// A value, and the blanks on both sides of it.
    fn value(&mut self, depth: usize) -> Result<Json> {
        self.skip_blanks();
        let value = match self.rest().chars().next() {
            Some('[' | '{') if depth == MAX_DEPTH => {
                return Err(self.expected(&format!("at most {MAX_DEPTH} levels of nesting")));
            }
            Some('[') => Json::Array(self.list("]", |parser| parser.value(depth + 1))?),
            Some('{') => Json::Object(self.list("}", |parser| parser.field(depth + 1))?),
            Some('"') => Json::String(self.string()?),
            Some('-' | '0'..='9') => Json::Number(self.number()?),
            _ if self.eat("true") => Json::Bool(true),
            _ if self.eat("false") => Json::Bool(false),
            _ if self.eat("null") => Json::Null,
            _ => return Err(self.expected("a value")),
        };
        self.skip_blanks();
        Ok(value)
    }

    /// An opening bracket, then items with commas between them, then `close`.
    fn list<T>(&mut self, close: &str, item: impl Fn(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        self.at += 1;
        self.skip_blanks();
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err(self.expected(&format!("`,` or `{close}`")));
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn field(&mut self, depth: usize) -> Result<(String, Json)> {
        self.skip_blanks();
        let name = self.string()?;
        self.skip_blanks();
        self.require(":")?;
        Ok((name, self.value(depth)?))
    }

    fn string(&mut self) -> Result<String> {
        self.require("\"")?;
        let mut text = String::new();
        loop {
            text += self.take_while(|c| c >= ' ' && c != '"' && c != '\\');
            if self.rest().starts_with("\\u") {
                let mut units = Vec::new();
                while self.eat("\\u") {
                    units.push(self.code_unit()?);
                }
                text += &String::from_utf16_lossy(&units);
            } else if self.eat("\\") {
                text.push(self.escape()?);
            } else {
                self.require("\"")?;
                return Ok(text);
            }
        }
    }

    fn escape(&mut self) -> Result<char> {
        let meaning = match self.rest().chars().next() {
            Some(c @ ('"' | '\\' | '/')) => c,
            Some('b') => '\x08',
            Some('f') => '\x0c',
            Some('n') => '\n',
            Some('r') => '\r',
            Some('t') => '\t',
            _ => return Err(self.expected("an escape")),
        };
        self.at += 1;
        Ok(meaning)
    }

    fn code_unit(&mut self) -> Result<u16> {
        let digits = self.rest().get(..4).filter(|digits| !digits.starts_with('+'));
        let unit = digits.and_then(|digits| u16::from_str_radix(digits, 16).ok());
        let unit = unit.ok_or_else(|| self.expected("four hexadecimal digits"))?;
        self.at += 4;
        Ok(unit)
    }

    fn number(&mut self) -> Result<f64> {
        let start = self.at;
        self.eat("-");
        if !self.eat("0") {
            self.digits()?;
        }
        if self.eat(".") {
            self.digits()?;
        }
        if self.eat("e") || self.eat("E") {
            if !self.eat("+") {
                self.eat("-");
            }
            self.digits()?;
        }
        let number = self.text[start..self.at].parse().ok().filter(|n: &f64| n.is_finite());
        number.ok_or_else(|| Self { at: start, ..*self }.expected("a number below 1e308"))
    }

    fn digits(&mut self) -> Result<()> {
        match self.take_while(|c| c.is_ascii_digit()) {
            "" => Err(self.expected("a digit")),
            _ => Ok(()),
        }
    }

    fn skip_blanks(&mut self) {
        self.take_while(|c| matches!(c, ' ' | '\t' | '\n' | '\r'));
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|c| !wanted(c)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        if found {
            self.at += token.len();
        }
        found
    }

    fn require(&mut self, token: &str) -> Result<()> {
        if self.eat(token) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{token}`")))
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn expected(&self, what: &str) -> ParseError {
        let found = self.rest().chars().next().map_or("the end".to_owned(), |c| format!("{c:?}"));
        ParseError(format!("byte {}: expected {what}, found {found}", self.at + 1))
    }
}
