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
    /// It may export others: a macro is given their names, or a `cfg` decides if they exist.
    pub exports_more: bool,
    /// The macros that it calls outside the rules of a macro, or may call by another name.
    pub expands: BTreeSet<&'a str>,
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
        let (mut unsure, mut conditional_until) = (BTreeSet::new(), 0);
        for (at, scope) in scopes(tokens).iter().enumerate().filter(|(_, scope)| !scope.quoted) {
            let call = tokens.name(at).filter(|_| tokens.is_macro_call(at));
            survey.macros.extend(tokens.macro_defined(at));
            survey.calls.extend(call);
            if !scope.in_definition {
                let is_renamed = scope.in_use && tokens.text(at + 1) == "as";
                survey.expands.extend(call.or(tokens.name(at).filter(|_| is_renamed)));
            }
            if tokens.reads(at, &["#", "[", "cfg"]) {
                let end = item_at(tokens, at).map_or(0, |item| item.range.end);
                conditional_until = conditional_until.max(end);
            } else if tokens.reads(at, &["#", "[", "macro_export"]) {
                let item = item_at(tokens, at);
                let is_sure = at >= conditional_until
                    && !item.as_ref().is_some_and(|item| item.has_attribute(tokens, "cfg"));
                match item.and_then(|item| item.name(tokens)) {
                    // Two definitions are taken for the two sides of one condition.
                    Some(name) if is_sure || !unsure.insert(name) => {
                        survey.exported.insert(name);
                    }
                    Some(_) => {}
                    None => survey.exports_more = true,
                }
            }
            survey.exports_more |= tokens.reads(at, &[",", "macro_export"]);
        }
        survey.exports_more |= !unsure.is_subset(&survey.exported);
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
            for import in imports(tokens, &item) {
                // `use a::a` brings in a function or a macro, and `a` stays what it was.
                let start = import.path.first().filter(|_| import.path.len() > 1);
                let start = start.and_then(|&at| tokens.name(at));
                let name = import.name.and_then(|at| tokens.name(at));
                names.extend(name.filter(|&name| Some(name) != start));
            }
        } else if count(item.kind) {
            names.extend(item.name(tokens));
        }
    }
    names
}
