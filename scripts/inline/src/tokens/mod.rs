//! Source text as a flat list of tokens, which remember their layout and where they came from.

mod lexer;
mod macros;
mod scope;
mod writer;

use std::ops::Range;
use std::path::Path;
use std::rc::Rc;

pub use lexer::{lex, quoted_len, string_value, trivia};
pub use macros::Macros;
pub use scope::{scopes, Scope};
pub use writer::Writer;

use crate::error::{Error, Result};

/// Later steps recurse into brackets, so this bounds their stack.
const MAX_DEPTH: usize = 256;

const KEYWORDS: [&str; 35] = [
    "as", "async", "await", "break", "const", "continue", "dyn", "else", "enum", "extern", "false",
    "fn", "for", "if", "impl", "in", "let", "loop", "match", "mod", "move", "mut", "pub", "ref",
    "return", "static", "struct", "trait", "true", "type", "unsafe", "use", "where", "while", "_",
];

const RESERVED: [&str; 14] = [
    "abstract", "become", "box", "do", "final", "gen", "macro", "override", "priv", "try",
    "typeof", "unsized", "virtual", "yield",
];

/// How `name` must be written. This undoes [`Token::name`].
pub fn identifier(name: &str) -> String {
    let is_raw = KEYWORDS.contains(&name) || RESERVED.contains(&name);
    format!("{}{name}", if is_raw { "r#" } else { "" })
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// An identifier or a keyword.
    Word,
    Lifetime,
    Literal,
    Punct,
    Open,
    Close,
    /// The end of a file. It has no text, and carries the last comments.
    End,
}

/// A position in one of the user's files.
#[derive(Debug, Clone)]
pub struct Place {
    pub file: Rc<Path>,
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn error(&self, message: impl std::fmt::Display) -> Error {
        Error::new(format!("{self}: {message}"))
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.file.display(), self.line)
    }
}

#[derive(Debug, Clone)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    /// The white space and comments before it.
    pub lead: String,
    pub place: Place,
    /// Its index before pruning, by which the compiler's remarks find their way back.
    pub id: Option<usize>,
    /// For an opening bracket, the distance to its partner.
    width: usize,
}

impl Token {
    /// The identifier that this is, without any `r#`. `self`, `super` and `crate` count.
    pub fn name(&self) -> Option<&str> {
        let is_name = self.kind == Kind::Word && !KEYWORDS.contains(&self.text.as_str());
        is_name.then(|| self.text.trim_start_matches("r#"))
    }
}

/// Looking around in tokens. A position outside them reads as nothing.
pub trait Tokens {
    fn text(&self, at: usize) -> &str;
    fn name(&self, at: usize) -> Option<&str>;
    /// The position after the token at `at`, or after its partner if it opens a bracket.
    fn after(&self, at: usize) -> usize;
    /// The tokens as source, without what leads the first.
    fn source(&self) -> String;

    /// The text of the token before `at`.
    fn before(&self, at: usize) -> &str {
        self.text(at.wrapping_sub(1))
    }

    /// Whether the tokens from `at` on are `texts`.
    fn reads(&self, at: usize, texts: &[&str]) -> bool {
        texts.iter().enumerate().all(|(offset, text)| self.text(at.wrapping_add(offset)) == *text)
    }

    /// What the bracket at `open` encloses.
    fn inside(&self, open: usize) -> Range<usize> {
        open + 1..(self.after(open) - 1).max(open + 1)
    }

    /// The positions in `range` that no bracket within it encloses.
    fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(range.start), |&at| Some(self.after(at)))
            .take_while(move |&at| at < range.end)
    }

    /// The comma-separated parts of what the bracket at `open` encloses.
    fn arguments(&self, open: usize) -> Vec<Range<usize>> {
        let Range { mut start, end } = self.inside(open);
        let commas = self.outermost(start..end).filter(|&at| self.text(at) == ",");
        let parts = commas.chain([end]).map(|at| std::mem::replace(&mut start, at + 1)..at);
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// Whether `at` is the name in `name!(..)`, with any kind of bracket.
    fn is_macro_call(&self, at: usize) -> bool {
        self.text(at + 1) == "!"
            && matches!(self.text(at + 2), "(" | "[" | "{")
            && self.name(at).is_some()
    }

    /// The name that `macro_rules! name` at `at` defines.
    fn macro_defined(&self, at: usize) -> Option<&str> {
        self.reads(at, &["macro_rules", "!"]).then(|| self.name(at + 2))?
    }

    /// Where the path that ends in the name at `at` starts, if it is `std::name` or the like.
    fn start_of_std_path(&self, at: usize) -> usize {
        match self.before(at) == "::" && matches!(self.before(at - 1), "std" | "core") {
            true if self.before(at - 2) == "::" => at - 3,
            true => at - 2,
            false => at,
        }
    }
}

impl Tokens for [Token] {
    fn text(&self, at: usize) -> &str {
        self.get(at).map_or("", |token| &token.text)
    }

    fn name(&self, at: usize) -> Option<&str> {
        self.get(at)?.name()
    }

    fn after(&self, at: usize) -> usize {
        at + 1 + self.get(at).map_or(0, |token| token.width)
    }

    fn source(&self) -> String {
        self.iter().flat_map(|token| [token.lead.as_str(), &token.text]).skip(1).collect()
    }
}

/// Pairs the brackets.
fn link(tokens: &mut [Token]) -> Result<()> {
    let mut open = Vec::new();
    for at in 0..tokens.len() {
        let Token { kind, text, place, .. } = &tokens[at];
        if *kind == Kind::Open {
            open.push(at);
            if open.len() > MAX_DEPTH {
                return Err(place.error(format!("brackets are nested over {MAX_DEPTH} deep")));
            }
        } else if *kind == Kind::Close {
            let start =
                open.pop().ok_or_else(|| place.error(format!("`{text}` closes nothing")))?;
            let opener = &tokens[start];
            if !matches!((&*opener.text, &**text), ("(", ")") | ("[", "]") | ("{", "}")) {
                let (bracket, line) = (&opener.text, opener.place.line);
                let expected = format!("expected the `{bracket}` of line {line} to be closed");
                return Err(place.error(format!("{expected}, found `{text}`")));
            }
            tokens[start].width = at - start;
        }
    }
    match open.pop().map(|at| &tokens[at]) {
        Some(token) => Err(token.place.error(format!("this `{}` is never closed", token.text))),
        None => Ok(()),
    }
}
