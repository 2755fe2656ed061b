//! What a macro call may define, judged from its words and those of the macro, without expanding.

use std::collections::HashMap;
use std::ops::Range;

use crate::items::{next_terminator, Item, ItemKind};
use crate::tokens::{Token, Tokens};

const DECLARING: [&str; 9] =
    ["fn", "const", "static", "struct", "enum", "union", "type", "mod", "macro_rules"];

const PRIMITIVES: [&str; 17] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "f32",
    "f64", "bool", "char", "str",
];

#[derive(Default)]
pub struct Generated<'a> {
    /// Every name that it may declare.
    pub names: Vec<&'a str>,
    /// The positions of the `impl`s in it, but for those on types that it declares.
    pub impls: Vec<usize>,
    /// If it hands a plain list of names to a macro that calls no other, their positions.
    pub list: Vec<usize>,
    /// It may matter even if none of that is used.
    pub unbounded: bool,
}

impl<'a> Generated<'a> {
    /// For a macro call or an `extern` block. `macros` has the rules of each macro, by name.
    pub fn by(
        tokens: &'a [Token],
        item: &Item,
        macros: &HashMap<&str, Vec<usize>>,
    ) -> Option<Self> {
        if !matches!(item.kind, ItemKind::MacroCall | ItemKind::ExternBlock) {
            return None;
        }
        let arguments = tokens.inside(item.body?);
        let mut generated = Self::default();
        let mut seen = Vec::new();
        let mut pending = Vec::new();
        pending
            .push(item.keyword + usize::from(item.kind == ItemKind::ExternBlock)..item.range.end);
        let (mut takes_names, mut scanned) = (false, 0);
        while let Some(range) = pending.pop() {
            scanned += 1;
            takes_names |= generated.scan(tokens, range.clone());
            for name in
                range.filter(|&at| tokens.text(at + 1) == "!").filter_map(|at| tokens.name(at))
            {
                let rules = macros.get(name).filter(|_| !seen.contains(&name));
                pending.extend(rules.into_iter().flatten().map(|&open| tokens.inside(open)));
                seen.push(name);
            }
        }
        if takes_names {
            let is_use =
                |&at: &usize| matches!(tokens.before(at), "::" | "." | "*" | "+" | "-" | "/");
            let words = arguments.clone().filter(|at| !is_use(at)).filter_map(|at| tokens.name(at));
            generated.names.extend(words.filter(|word| !PRIMITIVES.contains(word)));
        }
        let list = arguments.filter(|&at| tokens.text(at) != ",");
        if scanned == 2 && list.clone().all(|at| tokens.name(at).is_some()) {
            generated.list.extend(list);
        }
        generated.unbounded |= generated.names.is_empty() && generated.impls.is_empty();
        Some(generated)
    }

    /// Notes what `range` defines, and returns whether a name comes from a metavariable.
    fn scan(&mut self, tokens: &'a [Token], range: Range<usize>) -> bool {
        let is_declared_here = |variable: &str| {
            let declares = |at, keyword| tokens.reads(at, &[keyword, "$", variable]);
            range.clone().any(|at| declares(at, "struct") || declares(at, "enum"))
        };
        let mut takes_names = false;
        let mut at = range.start;
        while at < range.end {
            match tokens.text(at) {
                "trait" | "use" | "extern" | "no_mangle" => self.unbounded = true,
                "impl" if !matches!(tokens.before(at), "->" | ":" | "&" | "<") => {
                    let Some(body) = next_terminator(tokens, at) else {
                        self.unbounded = true;
                        at += 1;
                        continue;
                    };
                    let on_own_type = (at..body).any(|word| {
                        tokens.text(word) == "$" && is_declared_here(tokens.text(word + 1))
                    });
                    self.impls.extend((!on_own_type).then_some(at));
                    at = tokens.after(body) - 1;
                }
                keyword if DECLARING.contains(&keyword) => {
                    let name =
                        at + 1 + usize::from(matches!(tokens.text(at + 1), "mut" | "!" | "ref"));
                    takes_names |= tokens.text(name) == "$";
                    self.names.extend(tokens.name(name));
                }
                _ => {}
            }
            at += 1;
        }
        takes_names
    }
}
