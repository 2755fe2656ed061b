//! What the compiler said of earlier attempts, and how far it can be trusted.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::graph::NodeId;
use super::mentions::captured;
use super::Usage;
use crate::items::{items, ItemKind};
use crate::tokens::{Token, Tokens};

/// The compiler's remarks, by [`Token::id`].
#[derive(Default)]
pub struct Verdicts {
    /// Names of items, and ends of imports, that it called unused.
    pub unused: HashSet<usize>,
    /// Where it found errors once those were gone. It ignores what dead code needs, but some dead
    /// code stays: the author's own, for one.
    pub broken: HashSet<usize>,
}

impl Verdicts {
    /// The nodes that can go, whatever mentions their names.
    pub(super) fn dead(&self, usage: &Usage) -> HashSet<NodeId> {
        if self.unused.is_empty() {
            return HashSet::new();
        }
        let graph = &usage.graph;
        let needed = self.needed_names(usage);
        let is_dead = |&id: &NodeId| {
            let node = &graph.nodes[id];
            let anchor = node.anchor().and_then(|at| graph.tokens[at].id);
            let is_needed =
                |id: &NodeId| graph.nodes[*id].name.is_some_and(|name| needed.contains(name));
            // What a macro defines may be unused in one expansion and used in another.
            anchor.is_some_and(|anchor| self.unused.contains(&anchor))
                && graph.macro_around(id).is_none()
                && match node.item.kind {
                    // Which trait or glob some code needs does not show in its words.
                    ItemKind::Use => needed.is_empty(),
                    ItemKind::Trait => !is_needed(&id) && !node.children.iter().any(is_needed),
                    ItemKind::Value => !is_needed(&id) && graph.inner_impls(id).next().is_none(),
                    _ => false,
                }
        };
        let mut dead: HashSet<_> = (0..graph.nodes.len()).filter(is_dead).collect();

        for (id, node) in graph.nodes.iter().enumerate() {
            let targets =
                node.import.as_ref().map(|import| graph.resolve(node.module, &import.path));
            let is_dangling = targets
                .is_some_and(|all| !all.is_empty() && all.iter().all(|it| dead.contains(it)));
            if is_dangling || node.parent.is_some_and(|parent| dead.contains(&parent)) {
                dead.insert(id);
            }
        }
        dead
    }

    /// Every name that can be reached from code that the compiler did not take into account: code
    /// that broke, and code under a `cfg` that the judge may decide the other way.
    fn needed_names<'a>(&self, usage: &Usage<'a>) -> HashSet<&'a str> {
        let (program, graph) = (usage.program, &usage.graph);
        let is_suspect = |tokens: &[Token], at: usize| {
            tokens[at].id.is_some_and(|id| self.broken.contains(&id))
                || is_open_condition(tokens, at)
        };
        let mut pending = Vec::new();
        for item in items(program, 0..program.len()) {
            if item.range.clone().any(|at| is_suspect(program, at)) {
                pending.extend(words(program, item.range));
            }
        }
        let mut by_name: HashMap<&str, Vec<Range<usize>>> = HashMap::new();
        for id in usage.reach(&HashSet::new()).kept {
            let node = &graph.nodes[id];
            if graph.own_tokens(id).into_iter().any(|at| is_suspect(graph.tokens, at)) {
                pending.extend(words(graph.tokens, node.item.range.clone()));
            }
            let range = match &node.import {
                Some(import) => import.path.last().map_or(0..0, |&at| at..at + 1),
                None if node.children.is_empty() || node.item.kind == ItemKind::MacroRules => {
                    node.item.range.clone()
                }
                None => continue,
            };
            let generated = node.generated.iter().flat_map(|generated| &generated.names);
            for name in generated.copied().chain(node.name) {
                by_name.entry(name).or_default().push(range.clone());
            }
        }

        let mut needed = HashSet::new();
        while let Some(name) = pending.pop() {
            needed.insert(name);
            let ranges = by_name.remove(name).into_iter().flatten();
            pending.extend(ranges.flat_map(|range| words(graph.tokens, range)));
        }
        needed
    }
}

fn is_open_condition(tokens: &[Token], at: usize) -> bool {
    matches!(tokens.text(at), "cfg" | "cfg_attr")
        && tokens.text(at + 1) == "("
        && !tokens.reads(at + 3, &["(", ")"])
}

fn words(tokens: &[Token], range: Range<usize>) -> impl Iterator<Item = &str> {
    tokens[range].iter().flat_map(|token| token.name().into_iter().chain(captured(&token.text)))
}
