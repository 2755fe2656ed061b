//! What a crate has that concerns the root of the file.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::items::{imports, item_at, items, Item, ItemKind};
use crate::sources::LIBRARY;
use crate::tokens::{scopes, Token, Tokens};

/// Inner attributes that only the root of a crate may have.
const CRATE_ATTRIBUTES: [&str; 5] =
    ["recursion_limit", "type_length_limit", "feature", "windows_subsystem", "no_main"];

#[derive(Default)]
pub struct Survey<'a> {
    /// The macros that it defines.
    pub macros: BTreeSet<&'a str>,
    /// Those with `#[macro_export]`, which puts them in the root of the file.
    pub exported: BTreeSet<&'a str>,
    /// A macro exports macros whose names it is given.
    pub generates_exports: bool,
    /// The macros that it calls.
    pub calls: BTreeSet<&'a str>,
    /// The `extern crate` items at its top.
    pub extern_crates: Vec<Item>,
    /// The inner attributes that must be at the top of the file.
    pub crate_attributes: Vec<Range<usize>>,
    /// It has an inner attribute that would also apply to a module added to it.
    pub sets_rules: bool,
    /// It gives the library's name to something at its top.
    pub takes_library_name: bool,
}

impl<'a> Survey<'a> {
    /// Looks at the crate whose top level is `body`.
    pub fn of(tokens: &'a [Token], body: Range<usize>) -> Self {
        let mut survey = Self::default();
        for (at, scope) in scopes(tokens).iter().enumerate() {
            survey.macros.extend(tokens.macro_defined(at));
            survey.calls.extend(tokens.name(at).filter(|_| tokens.is_macro_call(at)));
            if tokens.reads(at, &["#", "[", "macro_export"]) && !scope.quoted {
                match item_at(tokens, at).and_then(|item| item.name(tokens)) {
                    Some(name) => drop(survey.exported.insert(name)),
                    None => survey.generates_exports = true,
                }
            }
        }
        for hash in tokens.outermost(body.clone()).filter(|&at| tokens.reads(at, &["#", "!", "["]))
        {
            let range = hash..tokens.after(hash + 2);
            let has = |words: &[&str]| range.clone().any(|at| words.contains(&tokens.text(at)));
            survey.sets_rules |= has(&["warn", "deny", "forbid", "no_implicit_prelude"]);
            if has(&CRATE_ATTRIBUTES) {
                survey.crate_attributes.push(range);
            }
        }
        survey.takes_library_name =
            declared_names(tokens, body.clone(), |_| true).contains(LIBRARY);
        survey.extern_crates = items(tokens, body);
        survey.extern_crates.retain(|item| item.kind == ItemKind::ExternCrate);
        survey
    }
}

/// The names that the imports in `body` bind, and its items of the kinds that `count`.
pub fn declared_names(
    tokens: &[Token],
    body: Range<usize>,
    count: fn(ItemKind) -> bool,
) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for item in items(tokens, body) {
        if item.kind == ItemKind::Use {
            names.extend(
                imports(tokens, &item).iter().filter_map(|import| tokens.name(import.name?)),
            );
        } else if count(item.kind) {
            names.extend(item.name(tokens));
        }
    }
    names
}
