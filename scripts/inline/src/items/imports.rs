//! The leaves of a `use` tree.

use std::ops::Range;

use super::Item;
use crate::error::Result;
use crate::tokens::{Token, Tokens, Writer};

/// One name, or one glob, that a `use` brings in.
#[derive(Debug, Clone)]
pub struct Import {
    /// The positions of the segments of the whole path, without a final `self` or `*`.
    pub path: Vec<usize>,
    /// The position of the name that it binds. A glob and `as _` have none.
    pub name: Option<usize>,
    /// The position of its last token, which tells it from the others.
    pub last: usize,
}

fn tree_of(item: &Item) -> Range<usize> {
    item.keyword + 1..item.range.end - 1
}

/// The brace with which a tree ends, if it is not a leaf.
fn group_of(tokens: &[Token], tree: &Range<usize>) -> Option<usize> {
    tokens.outermost(tree.clone()).find(|&at| tokens.text(at) == "{")
}

/// What the `use` item brings in.
pub fn imports(tokens: &[Token], item: &Item) -> Vec<Import> {
    let mut found = Vec::new();
    collect(tokens, tree_of(item), Vec::new(), &mut found);
    found
}

fn collect(tokens: &[Token], tree: Range<usize>, mut path: Vec<usize>, found: &mut Vec<Import>) {
    for at in tree.clone().take_while(|&at| !matches!(tokens.text(at), "{" | "as")) {
        if tokens.name(at).is_some_and(|name| name != "self" || path.is_empty()) {
            path.push(at);
        }
    }
    if let Some(group) = group_of(tokens, &tree) {
        for branch in tokens.arguments(group) {
            collect(tokens, branch, path.clone(), found);
        }
    } else if let Some(last) = tree.last() {
        let name = match tokens.text(last) {
            "self" => path.last().copied(),
            _ => tokens.name(last).map(|_| last),
        };
        found.push(Import { path, name, last });
    }
}

/// Writes the `use` item with only the leaves whose [`Import::last`] is `wanted`.
pub fn write_imports(
    tokens: &[Token],
    item: &Item,
    wanted: &impl Fn(usize) -> bool,
    out: &mut Writer,
) -> Result<()> {
    let tree = tree_of(item);
    out.extend(&tokens[item.range.start..tree.start]);
    write_tree(tokens, tree.clone(), wanted, out)?;
    out.extend(&tokens[tree.end..item.range.end]);
    Ok(())
}

fn write_tree(
    tokens: &[Token],
    tree: Range<usize>,
    wanted: &impl Fn(usize) -> bool,
    out: &mut Writer,
) -> Result<()> {
    let Some(group) = group_of(tokens, &tree) else {
        out.extend(&tokens[tree]);
        return Ok(());
    };
    let mut branches = tokens.arguments(group);
    branches.retain(|branch| branch.clone().any(wanted));
    // `std::io::{self}` is `std::io`. In another crate, that could bring in a function too.
    let is_only_self = matches!(&branches[..], [only] if tokens[only.clone()].source() == "self");
    if is_only_self && tokens.text(tree.start) == "std" {
        out.extend(&tokens[tree.start..group - 1]);
        return Ok(());
    }
    let braced = !matches!(&branches[..], [only] if tokens.text(only.start) != "self");

    out.extend(&tokens[tree.start..group]);
    let (open, close) = if braced { ("{", "}") } else { ("", "") };
    out.write_over(&tokens[group], open)?;
    for (index, branch) in branches.into_iter().enumerate() {
        out.write(if index == 0 { "" } else { ", " }, &tokens[group].place)?;
        out.tighten();
        write_tree(tokens, branch, wanted, out)?;
    }
    out.write(close, &tokens[group].place)
}
