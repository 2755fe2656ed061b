//! Tokens into items: where each one starts and ends, and what it is called.

mod extent;
mod imports;

use std::ops::Range;

pub use extent::end_of_attributed;
pub use imports::{imports, write_imports, Import};

use crate::tokens::{Token, Tokens};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ItemKind {
    /// A function, a constant or a static.
    Value,
    /// A struct or a union.
    Struct,
    Enum,
    Alias,
    Trait,
    Impl,
    Module,
    Use,
    ExternCrate,
    ExternBlock,
    MacroRules,
    MacroCall,
}

#[derive(Debug, Clone)]
pub struct Item {
    pub kind: ItemKind,
    /// All its tokens, attributes included.
    pub range: Range<usize>,
    /// Where the attributes end.
    pub head: usize,
    /// The position of `fn`, `impl` and so on, or of the name of the macro that is called.
    pub keyword: usize,
    /// The position of the name that it declares.
    pub name: Option<usize>,
    /// The position of the bracket that opens its body.
    pub body: Option<usize>,
}

impl Item {
    pub fn name<'a>(&self, tokens: &'a [Token]) -> Option<&'a str> {
        tokens.name(self.name?)
    }

    /// Whether `word` occurs in its attributes.
    pub fn has_attribute(&self, tokens: &[Token], word: &str) -> bool {
        tokens[self.range.start..self.head].iter().any(|token| token.text == word)
    }

    pub fn is_private(&self, tokens: &[Token]) -> bool {
        tokens.text(self.head) != "pub"
    }
}

/// The items in `range`. Inner attributes, and anything that makes no sense, belong to none.
pub fn items(tokens: &[Token], range: Range<usize>) -> Vec<Item> {
    let tokens = &tokens[..range.end];
    let mut items = Vec::new();
    let mut at = range.start;
    while at < range.end {
        if tokens.reads(at, &["#", "!", "["]) {
            at = tokens.after(at + 2);
        } else if let Some(item) = item_at(tokens, at) {
            at = item.range.end;
            items.push(item);
        } else {
            at = next_terminator(tokens, at).map_or(range.end, |end| tokens.after(end));
        }
    }
    items
}

/// The position after the outer attributes at `at`.
pub fn skip_attributes(tokens: &[Token], mut at: usize) -> usize {
    while tokens.reads(at, &["#", "["]) {
        at = tokens.after(at + 1);
    }
    at
}

/// The item that starts at `start`, if one does.
pub fn item_at(tokens: &[Token], start: usize) -> Option<Item> {
    use ItemKind::*;
    let head = skip_attributes(tokens, start);
    let mut keyword = skip_qualifiers(tokens, head);
    let (next, named) = (keyword + 1, tokens.name(keyword + 1).is_some());
    let (kind, name) = match tokens.text(keyword) {
        "static" if tokens.text(next) == "mut" => (Value, Some(next + 1)),
        "const" if tokens.text(next) == "_" => (Value, Some(next)),
        "fn" | "const" | "static" if named => (Value, Some(next)),
        "struct" | "union" if named => (Struct, Some(next)),
        "enum" => (Enum, Some(next)),
        "type" => (Alias, Some(next)),
        "trait" => (Trait, Some(next)),
        "mod" => (Module, Some(next)),
        "impl" => (Impl, None),
        "use" => (Use, None),
        "extern" if tokens.text(next) == "crate" => {
            (ExternCrate, Some(next + if tokens.text(next + 2) == "as" { 3 } else { 1 }))
        }
        "extern" => (ExternBlock, None),
        _ if tokens.macro_defined(keyword).is_some() => (MacroRules, Some(keyword + 2)),
        _ => {
            while tokens.text(keyword) == "::" || tokens.text(keyword + 1) == "::" {
                keyword += 1;
            }
            tokens.is_macro_call(keyword).then_some((MacroCall, None))?
        }
    };
    let last = match (kind, tokens.text(keyword)) {
        (MacroRules | MacroCall, _) => {
            let open = name.unwrap_or(keyword + 1) + 1;
            let ended = tokens.text(tokens.after(open)) == ";";
            let range = start..tokens.after(open) + usize::from(ended);
            let item = Item { kind, range, head, keyword, name, body: Some(open) };
            return (ended || tokens.text(open) == "{").then_some(item);
        }
        (_, "const" | "static" | "type" | "use") => {
            find(tokens, keyword, |at| tokens.text(at) == ";")?
        }
        _ => next_terminator(tokens, keyword)?,
    };
    let body = (tokens.text(last) == "{").then_some(last);
    Some(Item { kind, range: start..tokens.after(last), head, keyword, name, body })
}

fn skip_qualifiers(tokens: &[Token], mut at: usize) -> usize {
    loop {
        at = match (tokens.text(at), tokens.text(at + 1)) {
            ("pub", "(") => tokens.after(at + 1),
            ("pub" | "async" | "unsafe", _)
            | ("const", "fn" | "unsafe" | "async" | "extern")
            | ("extern" | "safe", "fn") => at + 1,
            ("extern", abi) if abi.starts_with('"') && tokens.text(at + 2) == "fn" => at + 2,
            _ => return at,
        };
    }
}

/// The first position from `start` on, within the enclosing bracket, that is `wanted`.
fn find(tokens: &[Token], start: usize, mut wanted: impl FnMut(usize) -> bool) -> Option<usize> {
    let level = tokens.outermost(start..tokens.len());
    level.take_while(|&at| !matches!(tokens.text(at), ")" | "]" | "}")).find(|&at| wanted(at))
}

/// The first position from `start` on that is `wanted` and not between angle brackets.
pub fn find_outside_generics(
    tokens: &[Token],
    start: usize,
    wanted: impl Fn(usize) -> bool,
) -> Option<usize> {
    let mut depth = 0usize;
    find(tokens, start, |at| {
        match tokens.text(at) {
            "<" => depth += 1,
            ">" => depth = depth.saturating_sub(1),
            ";" => depth = 0,
            _ => {}
        }
        depth == 0 && wanted(at)
    })
}

/// The `;` or the `{` that ends the header at `start`.
pub fn next_terminator(tokens: &[Token], start: usize) -> Option<usize> {
    find_outside_generics(tokens, start, |at| match tokens.text(at) {
        "{" => at < 2 || !tokens.is_macro_call(at - 2),
        text => text == ";",
    })
}
