//! Text into tokens. It finds only where each token ends, and leaves judging them to rustc.

use std::path::Path;
use std::rc::Rc;

use super::{link, Kind, Place, Token};
use crate::error::Result;

/// Operators that would read as something else if they were split.
const JOINED: [&str; 6] = ["::", "->", "=>", "!=", "...", ".."];

/// Splits `source`, losing no byte. The last token is [`Kind::End`].
pub fn lex(source: &str, file: &Rc<Path>) -> Result<Vec<Token>> {
    let mut tokens = split(source, Place { file: Rc::clone(file), line: 1, column: 1 })?;
    link(&mut tokens)?;
    Ok(tokens)
}

/// Like [`lex`], without pairing the brackets.
pub(super) fn split(mut rest: &str, mut place: Place) -> Result<Vec<Token>> {
    let mut tokens = Vec::new();
    loop {
        let lead_len = trivia(rest).map(str::len).sum();
        let lead = take(&mut rest, lead_len, &mut place);
        let start = place.clone();
        let (kind, len) =
            measure(rest).map_err(|what| start.error(format!("{what} never ends")))?;
        let text = take(&mut rest, len, &mut place);
        tokens.push(Token { kind, text, lead, place: start, id: None, width: 0 });
        if kind == Kind::End {
            return Ok(tokens);
        }
    }
}

fn take(rest: &mut &str, len: usize, place: &mut Place) -> String {
    let taken;
    (taken, *rest) = rest.split_at(len);
    for c in taken.chars() {
        (place.line, place.column) =
            if c == '\n' { (place.line + 1, 1) } else { (place.line, place.column + 1) };
    }
    taken.to_owned()
}

/// The comments and the runs of white space with which `text` starts.
pub fn trivia(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let len = match text.as_bytes() {
            [b'/', b'/', ..] => text.find('\n').unwrap_or(text.len()),
            [b'/', b'*', ..] => block_comment_len(text.as_bytes())?,
            _ => run_len(text, is_space),
        };
        let piece;
        (piece, text) = text.split_at(len);
        (len > 0).then_some(piece)
    })
}

fn block_comment_len(text: &[u8]) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        (depth, at) = match text.get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    Some(at)
}

/// The kind and length of the first token, or what it is that never ends.
fn measure(text: &str) -> std::result::Result<(Kind, usize), &'static str> {
    let Some(first) = text.chars().next() else { return Ok((Kind::End, 0)) };
    let (word, tail) = text.split_at(run_len(text, is_word));
    let literal = |len: Option<usize>, what| Ok((Kind::Literal, word.len() + len.ok_or(what)?));
    let is_raw_string = || tail.trim_start_matches('#').starts_with('"');
    match (word, tail.chars().next()) {
        ("" | "b" | "c", Some('"')) => literal(quoted_len(tail), "this string"),
        ("r" | "br" | "cr", _) if is_raw_string() => literal(raw_len(tail), "this raw string"),
        ("" | "b", Some('\'')) if tail.starts_with("'\\") || tail.chars().nth(2) == Some('\'') => {
            literal(quoted_len(tail), "this character")
        }
        ("", Some('\'')) => Ok((Kind::Lifetime, 1 + run_len(&tail[1..], is_word))),
        ("r", Some('#')) => Ok((Kind::Word, 2 + run_len(&tail[1..], is_word))),
        ("", Some('(' | '[' | '{')) => Ok((Kind::Open, 1)),
        ("", Some(')' | ']' | '}')) => Ok((Kind::Close, 1)),
        ("", _) if text.starts_with("/*") => Err("this comment"),
        ("", _) => {
            let joined = JOINED.iter().find(|operator| text.starts_with(**operator));
            Ok((Kind::Punct, joined.map_or(first.len_utf8(), |operator| operator.len())))
        }
        _ if first.is_ascii_digit() => Ok((Kind::Literal, word.len())),
        _ => Ok((Kind::Word, word.len())),
    }
}

/// The length of the quoted text with which `text` starts, quotes included.
pub fn quoted_len(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let mut at = 1;
    while *bytes.get(at)? != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    Some(at + 1)
}

fn raw_len(text: &str) -> Option<usize> {
    let (hashes, body) = text.split_once('"')?;
    Some(body.find(&format!("\"{hashes}"))? + 2 * (hashes.len() + 1))
}

fn run_len(text: &str, belongs: fn(char) -> bool) -> usize {
    text.find(|c| !belongs(c)).unwrap_or(text.len())
}

fn is_space(c: char) -> bool {
    matches!(c, '\t'..='\r' | ' ' | '\u{85}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}')
}

fn is_word(c: char) -> bool {
    c == '_' || c.is_ascii_alphanumeric() || !(c.is_ascii() || is_space(c))
}

/// The text that a string literal stands for.
pub fn string_value(literal: &str) -> Option<String> {
    fn unquote(text: &str) -> Option<&str> {
        text.strip_prefix('"')?.strip_suffix('"')
    }
    if let Some(raw) = literal.strip_prefix('r') {
        return unquote(raw.trim_matches('#')).map(str::to_owned);
    }
    let code = |hex: &str| char::from_u32(u32::from_str_radix(hex, 16).ok()?);
    let mut value = String::new();
    let mut rest = unquote(literal)?;
    while let Some((plain, escape)) = rest.split_once('\\') {
        value += plain;
        let (c, len) = match escape.chars().next()? {
            'n' => (Some('\n'), 1),
            'r' => (Some('\r'), 1),
            't' => (Some('\t'), 1),
            '0' => (Some('\0'), 1),
            'x' => (Some(code(escape.get(1..3)?)?), 3),
            'u' => escape.find('}').and_then(|end| Some((code(escape.get(2..end)?), end + 1)))?,
            '\n' => (None, run_len(escape, |c| c.is_ascii_whitespace())),
            c => (Some(c), c.len_utf8()),
        };
        value.extend(c);
        rest = &escape[len..];
    }
    Some(value + rest)
}

#[cfg(test)]
mod tests {
    use tool::Rng;

    use super::*;

    fn tokens(source: &str) -> Result<Vec<Token>> {
        split(source, Place { file: Path::new("test.rs").into(), line: 1, column: 1 })
    }

    #[test]
    fn finds_where_tokens_end() {
        let expected = [
            "'a",
            "'b'",
            r"'\''",
            "b'\"'",
            r#""\"//""#,
            r###"br##"a"#"##"###,
            "c\"}\"",
            "r#type",
            "이름",
            "0xFFu8",
            "::",
            "..",
            "'가'",
            "",
        ];
        let found = tokens(&expected.join(" /* /* \" */ */ ")).unwrap();
        assert_eq!(found.iter().map(|token| &token.text).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn loses_no_byte() {
        const PIECES: [&str; 24] = [
            "\"", "'", "\\", "r", "b", "#", "/*", "*/", "//", "/", "\n", "\r", " ", "x", "1", ".",
            ":", "(", "}", "한", "\u{2028}", "🧩", "\0", "!",
        ];
        let mut rng = Rng::new(1);
        let mut accepted = 0;
        for _ in 0..20_000 {
            let source: String = (0..rng.below(14)).map(|_| rng.pick(&PIECES)).collect();
            if let Ok(tokens) = tokens(&source) {
                let joined: String = tokens.iter().flat_map(|t| [&*t.lead, &*t.text]).collect();
                assert_eq!(joined, source);
                accepted += 1;
            }
        }
        assert!(accepted > 10_000, "only {accepted} sources were accepted");
    }

    #[test]
    fn decodes_strings() {
        assert_eq!(string_value("\"a\\\\b\\x41\\u{d55c}\\\n   c\\n\"").unwrap(), "a\\bA한c\n");
        assert_eq!(string_value(r##"r#"a\"b"#"##).unwrap(), "a\\\"b");
        assert_eq!(string_value("b\"bytes\""), None);
    }
}
