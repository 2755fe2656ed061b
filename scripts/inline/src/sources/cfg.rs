//! Conditional compilation. What is known now is decided; what depends on the judge's machine or
//! flags is left for its compiler.

use std::ops::Range;

use crate::error::Result;
use crate::items::{end_of_attributed, skip_attributes};
use crate::tokens::{scopes, string_value, Kind, Scope, Token, Tokens, Writer};

const TRUE: &str = "all()";
const FALSE: &str = "any()";

/// How one crate is configured.
#[derive(Debug)]
pub struct Config {
    pub features: Vec<String>,
    /// Whether to drop attributes that are only advice to the crate's own authors.
    pub drop_advice: bool,
}

impl Config {
    /// One file's tokens, without what is configured out.
    pub fn apply(&self, tokens: &[Token]) -> Result<Vec<Token>> {
        let mut pass =
            Pass { config: self, tokens, scopes: scopes(tokens), out: Writer::default() };
        let end = tokens.len() - 1;
        pass.walk(0..end)?;
        pass.out.extend(&tokens[end..]);
        pass.out.finish()
    }
}

struct Pass<'a> {
    config: &'a Config,
    tokens: &'a [Token],
    scopes: Vec<Scope>,
    out: Writer,
}

impl Pass<'_> {
    fn walk(&mut self, Range { start, end }: Range<usize>) -> Result<()> {
        let tokens = self.tokens;
        let has_owner =
            || tokens.name(start.wrapping_sub(2)).is_some() || tokens.before(start - 1) == ">";
        let is_tuple = tokens.before(start) == "(" && !has_owner();
        let mut at = start;
        while at < end {
            let next = tokens.after(at);
            at = if self.scopes[at].quoted {
                self.out.extend(&tokens[at..end]);
                end
            } else if self.scopes[at].in_macro() && self.is_condition(at) {
                self.condition(at)?
            } else if !self.scopes[at].in_macro() && tokens.reads(at, &["#", "["]) {
                // Taking an element out of `(a, b)` would leave no tuple.
                self.outer_attributes(at, !is_tuple)?
            } else if !self.scopes[at].in_macro() && tokens.reads(at, &["#", "!", "["]) {
                let enabled = self.attribute(at)?;
                if enabled {
                    tokens.after(at + 2)
                } else {
                    end
                }
            } else if tokens.text(at) == "cfg" && tokens.is_macro_call(at) {
                self.out.extend(&tokens[at..at + 2]);
                self.first_argument(at + 2)?
            } else if tokens[at].kind == Kind::Open {
                self.out.extend(&tokens[at..=at]);
                self.walk(tokens.inside(at))?;
                self.out.extend(&tokens[next - 1..next]);
                next
            } else {
                self.out.extend(&tokens[at..next]);
                next
            };
        }
        Ok(())
    }

    fn is_condition(&self, at: usize) -> bool {
        matches!(self.tokens.text(at), "cfg" | "cfg_attr")
            && self.tokens.text(at + 1) == "("
            && self.tokens.before(at) == "["
    }

    /// A macro may count on the shape of an attribute, so only its predicate changes.
    fn condition(&mut self, at: usize) -> Result<usize> {
        self.out.extend(&self.tokens[at..=at]);
        self.first_argument(at + 1)
    }

    /// Copies the bracket at `open`, with the predicate that it starts with decided.
    fn first_argument(&mut self, open: usize) -> Result<usize> {
        let tokens = self.tokens;
        let mut rest = open;
        if let Some(predicate) = tokens.arguments(open).into_iter().next() {
            self.out.extend(&tokens[open..predicate.start]);
            self.out.write_over(&tokens[predicate.start], &self.predicate(predicate.clone()))?;
            rest = predicate.end;
        }
        self.out.extend(&tokens[rest..tokens.after(open)]);
        Ok(tokens.after(open))
    }

    /// Handles the attributes at `start`, and returns where to go on.
    fn outer_attributes(&mut self, start: usize, removable: bool) -> Result<usize> {
        let tokens = self.tokens;
        let head = skip_attributes(tokens, start);
        let hashes = || tokens.outermost(start..head).step_by(2);
        if removable && hashes().any(|hash| self.meta(tokens.inside(hash + 1)).is_none()) {
            if let Some(end) = end_of_attributed(tokens, start) {
                self.out.omit(&tokens[start]);
                return Ok(end);
            }
        }
        for hash in hashes() {
            self.attribute(hash)?;
        }
        Ok(head)
    }

    /// Writes what is left of the attribute at `hash`, and returns whether its owner is compiled.
    fn attribute(&mut self, hash: usize) -> Result<bool> {
        let tokens = self.tokens;
        let is_inner = tokens.text(hash + 1) == "!";
        let open = hash + 1 + usize::from(is_inner);
        let metas = self.meta(tokens.inside(open));
        let enabled = metas.is_some();
        let metas = metas.unwrap_or_else(|| vec![format!("cfg({FALSE})")]);
        if metas == [tokens[tokens.inside(open)].source()] {
            self.out.extend(&tokens[hash..tokens.after(open)]);
        } else if metas.is_empty() && is_inner {
            self.out.omit(&tokens[hash]);
        } else {
            let start = if is_inner { "#!" } else { "#" };
            let attributes: Vec<_> = metas.iter().map(|meta| format!("{start}[{meta}]")).collect();
            self.out.write_over(&tokens[hash], &attributes.join(" "))?;
        }
        Ok(enabled)
    }

    /// The attributes that the contents of one come to, or `None` if they remove their owner.
    fn meta(&self, meta: Range<usize>) -> Option<Vec<String>> {
        let tokens = self.tokens;
        let mut arguments = tokens.arguments(meta.start + 1).into_iter();
        match (tokens.text(meta.start), arguments.next()) {
            ("test", None) => None,
            ("cfg", Some(predicate)) => match &*self.predicate(predicate) {
                TRUE => Some(Vec::new()),
                FALSE => None,
                open => Some(vec![format!("cfg({open})")]),
            },
            ("cfg_attr", Some(predicate)) => {
                let metas: Option<Vec<_>> = arguments.map(|meta| self.meta(meta)).collect();
                let metas = metas.map(|metas| metas.concat());
                match (&*self.predicate(predicate), metas) {
                    (TRUE, metas) => metas,
                    (FALSE, _) => Some(Vec::new()),
                    (open, None) => Some(vec![format!("cfg(not({open}))")]),
                    (open, Some(metas)) => {
                        Some(metas.iter().map(|meta| format!("cfg_attr({open}, {meta})")).collect())
                    }
                }
            }
            _ if self.config.drop_advice && is_advice(&tokens[meta.clone()]) => Some(Vec::new()),
            _ => Some(vec![tokens[meta].source()]),
        }
    }

    /// The predicate with all that is known worked in: [`TRUE`], [`FALSE`], or what is left.
    fn predicate(&self, range: Range<usize>) -> String {
        let (tokens, at) = (self.tokens, range.start);
        let truth = |known| String::from(if known { TRUE } else { FALSE });
        let operands = || tokens.arguments(at + 1).into_iter().map(|part| self.predicate(part));
        match (tokens.text(at), range.len()) {
            ("gridkit_submission" | "true", 1) => truth(true),
            ("test" | "doc" | "doctest" | "false", 1) => truth(false),
            ("feature", 3) => match string_value(tokens.text(at + 2)) {
                Some(feature) => truth(self.config.features.contains(&feature)),
                None => tokens[range].source(),
            },
            ("not", _) => match &*operands().collect::<Vec<_>>().join(", ") {
                TRUE => truth(false),
                FALSE => truth(true),
                open => format!("not({open})"),
            },
            (operator @ ("all" | "any"), _) => {
                let (neutral, decisive) = (truth(operator == "all"), truth(operator != "all"));
                let open: Vec<_> = operands().filter(|operand| *operand != neutral).collect();
                if open.contains(&decisive) {
                    decisive
                } else {
                    format!("{operator}({})", open.join(", "))
                }
            }
            _ => tokens[range].source(),
        }
    }
}

fn is_advice(meta: &[Token]) -> bool {
    let is_for_tool = |lint: &Range<usize>| matches!(meta.text(lint.start + 1), "::" | "=");
    match meta.text(0) {
        "doc" | "must_use" | "warn" | "deny" | "forbid" | "rustfmt" | "clippy" => true,
        "allow" | "expect" => meta.arguments(1).iter().all(is_for_tool),
        _ => false,
    }
}
