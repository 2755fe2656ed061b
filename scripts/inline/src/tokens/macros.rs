//! The macros that some code defines, and which of them call which.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::{Token, Tokens};

pub struct Macros<'a> {
    tokens: &'a [Token],
    /// The rules of each macro. A name may be defined more than once.
    rules: HashMap<&'a str, Vec<Range<usize>>>,
}

impl<'a> Macros<'a> {
    pub fn of(tokens: &'a [Token]) -> Self {
        let mut rules: HashMap<_, Vec<_>> = HashMap::new();
        for at in 0..tokens.len() {
            if let Some(name) = tokens.macro_defined(at) {
                rules.entry(name).or_default().push(tokens.inside(at + 3));
            }
        }
        Self { tokens, rules }
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> + '_ {
        self.rules.keys().copied()
    }

    /// The macros `names`, and all that they call, themselves or through others.
    pub fn reached(&self, names: impl IntoIterator<Item = &'a str>) -> BTreeSet<&'a str> {
        let (mut pending, mut reached) = (Vec::from_iter(names), BTreeSet::new());
        while let Some(name) = pending.pop() {
            if reached.insert(name) {
                pending.extend(self.rules(name).flat_map(|rules| self.calls(rules)));
            }
        }
        reached
    }

    /// `range`, then the rules of every macro that it may expand.
    pub fn code_behind(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let reached = self.reached(self.calls(range.clone()));
        [range].into_iter().chain(reached.into_iter().flat_map(|name| self.rules(name))).collect()
    }

    /// Whether the macro `name` may call itself.
    pub fn is_recursive(&self, name: &str) -> bool {
        self.reached(self.rules(name).flat_map(|rules| self.calls(rules))).contains(name)
    }

    pub fn rules(&self, name: &str) -> impl Iterator<Item = Range<usize>> + '_ {
        self.rules.get(name).into_iter().flatten().cloned()
    }

    fn calls(&self, range: Range<usize>) -> impl Iterator<Item = &'a str> {
        let tokens = self.tokens;
        range.filter(|&at| tokens.text(at + 1) == "!").filter_map(|at| tokens.name(at))
    }
}
