//! What a macro call may define, judged from its words and those of the macro, without expanding.

use std::iter::successors;
use std::ops::Range;

use crate::items::{next_terminator, Item, ItemKind};
use crate::tokens::{Macros, Token, Tokens};

const DECLARING: [&str; 10] =
    ["fn", "const", "static", "struct", "enum", "union", "type", "trait", "mod", "macro_rules"];

const PRIMITIVES: [&str; 17] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "f32",
    "f64", "bool", "char", "str",
];

#[derive(Default)]
pub struct Generated<'a> {
    /// Every name that it may declare.
    pub names: Vec<&'a str>,
    /// The positions of the `impl`s in it, but for those about types or traits that it declares.
    pub impls: Vec<usize>,
    /// If it hands a plain list of names to a macro that calls no other, their positions.
    pub list: Vec<usize>,
    /// It declares a trait, which a call of a method needs without naming it.
    pub has_trait: bool,
    /// It may matter even if none of that is used.
    pub unbounded: bool,
}

impl<'a> Generated<'a> {
    /// For a macro call or an `extern` block.
    pub fn by(tokens: &'a [Token], item: &Item, macros: &Macros) -> Option<Self> {
        if !matches!(item.kind, ItemKind::MacroCall | ItemKind::ExternBlock) {
            return None;
        }
        let arguments = tokens.inside(item.body?);
        let mut generated = Self::default();
        let start = item.keyword + usize::from(item.kind == ItemKind::ExternBlock);
        let code = macros.code_behind(start..item.range.end);
        let mut takes_names = false;
        for range in &code {
            takes_names |= generated.scan(tokens, range.clone());
        }
        if takes_names {
            let is_use =
                |&at: &usize| matches!(tokens.before(at), "::" | "." | "*" | "+" | "-" | "/");
            let next = |&at: &usize| {
                Some(if tokens.before(at) == "#" { tokens.after(at) } else { at + 1 })
            };
            let outside_attributes =
                successors(Some(arguments.start), next).take_while(|&at| at < arguments.end);
            let words =
                outside_attributes.filter(|at| !is_use(at)).filter_map(|at| tokens.name(at));
            generated.names.extend(words.filter(|word| !PRIMITIVES.contains(word)));
        }
        let list = arguments.filter(|&at| tokens.text(at) != ",");
        if code.len() == 2 && list.clone().all(|at| tokens.name(at).is_some()) {
            generated.list.extend(list);
        }
        generated.unbounded |= generated.names.is_empty() && generated.impls.is_empty();
        Some(generated)
    }

    /// The position of the one word that `call` hands to the metavariable at `variable`, if that is
    /// plain to see.
    pub fn argument(
        tokens: &[Token],
        macros: &Macros,
        call: &Item,
        variable: usize,
    ) -> Option<usize> {
        let name = tokens.name(call.keyword).filter(|name| !macros.is_recursive(name))?;
        let rules = macros.rules(name).find(|rules| rules.contains(&variable))?;
        let is_pattern = |&at: &usize| tokens.text(tokens.after(at)) == "=>";
        let pattern = tokens.outermost(rules.start..variable).filter(is_pattern).last()?;
        let pairs = tokens.arguments(pattern).into_iter().zip(tokens.arguments(call.body?));
        let mut plain = pairs.take_while(|(parameter, word)| {
            parameter.len() == 4 && tokens.text(parameter.start + 2) == ":" && word.len() == 1
        });
        let wanted = ["$", tokens.text(variable)];
        Some(plain.find(|(parameter, _)| tokens.reads(parameter.start, &wanted))?.1.start)
    }

    /// Notes what `range` defines, and returns whether a name comes from a metavariable.
    fn scan(&mut self, tokens: &'a [Token], range: Range<usize>) -> bool {
        let is_declared_here = |variable: &str| {
            let declares = |at, keyword| tokens.reads(at, &[keyword, "$", variable]);
            range.clone().any(|at| ["struct", "enum", "trait"].iter().any(|it| declares(at, *it)))
        };
        let mut takes_names = false;
        // An import in the body of a function or a module is of no use to the code around it.
        let (mut at, mut end_of_body) = (range.start, 0);
        while at < range.end {
            match tokens.text(at) {
                "use" if at < end_of_body => {}
                "use" | "extern" | "no_mangle" => self.unbounded = true,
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
                    self.has_trait |= keyword == "trait";
                    if matches!(keyword, "fn" | "mod") && at >= end_of_body {
                        end_of_body = next_terminator(tokens, at).map_or(0, |it| tokens.after(it));
                    }
                }
                _ => {}
            }
            at += 1;
        }
        takes_names
    }
}
