//! How far an attribute reaches, when it is on a statement, a field or a match arm.

use super::{find, item_at, skip_attributes};
use crate::tokens::{Token, Tokens};

/// The end of the thing whose attributes begin at `start`, its `,` or `;` included. `None` if only a
/// full parser could tell.
pub fn end_of_attributed(tokens: &[Token], start: usize) -> Option<usize> {
    let end = end_of(tokens, skip_attributes(tokens, start))?;
    // A last parameter of a closure or of a generic item runs into what follows it.
    let is_in_list = matches!(tokens.before(start), "," | "<" | "|");
    (!is_in_list || tokens.before(end) != ";").then_some(end)
}

fn end_of(tokens: &[Token], start: usize) -> Option<usize> {
    if let Some(item) = item_at(tokens, start) {
        return Some(item.range.end);
    }
    match tokens.text(start) {
        "let" => Some(find(tokens, start, |at| tokens.text(at) == ";")? + 1),
        _ if is_block_like(tokens, start) => end_of_block_like(tokens, start),
        _ => end_of_element(tokens, start),
    }
}

fn is_block_like(tokens: &[Token], at: usize) -> bool {
    matches!(tokens.text(at), "{" | "if" | "match" | "loop" | "while" | "for" | "unsafe" | "const")
        || tokens.text(at).starts_with('\'') && tokens.text(at + 1) == ":"
}

fn end_of_block_like(tokens: &[Token], start: usize) -> Option<usize> {
    let block = find(tokens, start, |at| tokens.text(at) == "{")?;
    // Braces that belong to the condition could be taken for the block.
    if tokens.outermost(start + 1..block + 1).any(|at| is_block_like(tokens, at) != (at == block)) {
        return None;
    }
    let mut end = tokens.after(block);
    while tokens.text(end) == "else" {
        end = tokens.after(find(tokens, end, |at| tokens.text(at) == "{")?);
    }
    match tokens.text(end) {
        "," | ";" => Some(end + 1),
        "." | "?" | "=" | "|" | "{" | "in" | "as" | "&" | "*" | "+" | "-" | "<" | ">" => None,
        _ => Some(end),
    }
}

/// The end of a field, a variant, an arm, or an expression that is a statement or an element.
fn end_of_element(tokens: &[Token], start: usize) -> Option<usize> {
    let (mut generics, mut unclear) = (0, false);
    for at in tokens.outermost(start..tokens.len()) {
        match tokens.text(at) {
            ";" => return Some(at + 1),
            "," if generics == 0 => return (!unclear).then_some(at + 1),
            ")" | "]" | "}" => return (!unclear).then_some(at),
            "=>" if is_block_like(tokens, at + 1) => return end_of_block_like(tokens, at + 1),
            "=>" => (generics, unclear) = (0, false),
            "<" if opens_generics(tokens, at) => generics += 1,
            ">" if generics > 0 => generics -= 1,
            // After these, a comma may be part of a closure or of a list of parameters.
            "<" | ">" | "|" => unclear = true,
            _ => {}
        }
    }
    None
}

fn opens_generics(tokens: &[Token], at: usize) -> bool {
    let before = tokens.before(at);
    let is_type = before.starts_with(char::is_uppercase) && before.contains(char::is_lowercase);
    before == "::" || is_type && tokens[at].lead.is_empty()
}
