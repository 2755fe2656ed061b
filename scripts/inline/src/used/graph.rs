//! The library as a tree of the things that can be left out one by one.

use std::collections::HashMap;
use std::ops::Range;

use super::generated::Generated;
use crate::items::{imports, item_at, items, Import, Item, ItemKind};
use crate::tokens::{Macros, Token, Tokens};

/// An index into [`Graph::nodes`].
pub type NodeId = usize;

/// The module that is the whole library.
pub const ROOT: NodeId = 0;

/// An item, a member of an `impl` or a trait, or one leaf of a `use`.
pub struct Node<'a> {
    /// For a leaf, this is the whole `use`.
    pub item: Item,
    pub import: Option<Import>,
    /// For a macro call, what it may expand to.
    pub generated: Option<Generated<'a>>,
    pub name: Option<&'a str>,
    pub parent: Option<NodeId>,
    /// The module that it is in.
    pub module: NodeId,
    pub children: Vec<NodeId>,
}

impl Node<'_> {
    /// The token at which the compiler points when it calls this unused.
    pub fn anchor(&self) -> Option<usize> {
        self.import.as_ref().map_or(self.item.name, |import| Some(import.last))
    }
}

pub struct Graph<'a> {
    /// The library, wrapped in a module.
    pub tokens: &'a [Token],
    pub macros: Macros<'a>,
    /// Each node comes before its children.
    pub nodes: Vec<Node<'a>>,
    /// What a module, an `impl` or a trait declares or imports by a name.
    pub declared: HashMap<(NodeId, &'a str), Vec<NodeId>>,
    pub globs: HashMap<NodeId, Vec<NodeId>>,
}

impl<'a> Graph<'a> {
    pub fn new(tokens: &'a [Token]) -> Self {
        let (nodes, declared, globs) = Default::default();
        let mut graph = Self { tokens, macros: Macros::of(tokens), nodes, declared, globs };
        graph.add_items(0..tokens.len(), None);
        graph
    }

    pub fn kind(&self, id: NodeId) -> ItemKind {
        self.nodes[id].item.kind
    }

    /// The node, then each one that it is in.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(id), |&id| self.nodes[id].parent)
    }

    /// The `macro_rules!` that the node is, or is in.
    pub fn macro_around(&self, id: NodeId) -> Option<NodeId> {
        self.ancestry(id).find(|&outer| self.kind(outer) == ItemKind::MacroRules)
    }

    /// The positions of the tokens that are the node's and not a child's.
    pub fn own_tokens(&self, id: NodeId) -> Vec<usize> {
        let node = &self.nodes[id];
        if let Some(import) = &node.import {
            return import.path.clone();
        } else if node.item.kind == ItemKind::Use {
            return (node.item.range.start..node.item.keyword).collect();
        }
        let (mut own, mut at) = (Vec::new(), node.item.range.start);
        for &child in &node.children {
            let range = &self.nodes[child].item.range;
            own.extend(at..range.start);
            at = range.end;
        }
        own.extend(at..node.item.range.end);
        own
    }

    fn add_items(&mut self, range: Range<usize>, parent: Option<NodeId>) {
        let tokens = self.tokens;
        for item in items(tokens, range) {
            let generated = Generated::by(tokens, &item, &self.macros);
            let id = self.add(&item, None, generated, parent);
            let has_items = match item.kind {
                ItemKind::MacroCall => {
                    tokens.text(item.keyword) == "thread_local"
                        && self.macros.names().all(|name| name != "thread_local")
                }
                kind => matches!(
                    kind,
                    ItemKind::Module | ItemKind::Impl | ItemKind::Trait | ItemKind::ExternBlock
                ),
            };
            match (item.kind, item.body) {
                (_, Some(open)) if has_items => self.add_items(tokens.inside(open), Some(id)),
                (ItemKind::MacroRules, Some(open)) => self.add_impls_in_rules(open, id),
                (ItemKind::Use, _) => {
                    for import in imports(tokens, &item) {
                        self.add(&item, Some(import), None, Some(id));
                    }
                }
                _ => {}
            }
        }
    }

    /// Adds the `impl`s that the rules at `open` spell out, so that their methods can go too.
    fn add_impls_in_rules(&mut self, open: usize, definition: NodeId) {
        let tokens = self.tokens;
        let bodies = tokens.outermost(tokens.inside(open)).filter(|&at| tokens.before(at) == "=>");
        for body in bodies {
            let mut at = body;
            while at < tokens.after(body) {
                at = if let Some((item, members)) = spelled_out_impl(tokens, at) {
                    let id = self.add(&item, None, None, Some(definition));
                    for member in members {
                        self.add(&member, None, None, Some(id));
                    }
                    item.range.end
                } else if tokens.is_macro_call(at) {
                    tokens.after(at + 2)
                } else if tokens.macro_defined(at).is_some() {
                    tokens.after(at + 3)
                } else {
                    at + 1
                };
            }
        }
    }

    fn add(
        &mut self,
        item: &Item,
        import: Option<Import>,
        generated: Option<Generated<'a>>,
        parent: Option<NodeId>,
    ) -> NodeId {
        let (id, tokens) = (self.nodes.len(), self.tokens);
        let name = import.as_ref().map_or(item.name, |import| import.name);
        let name = name.and_then(|at| tokens.name(at));
        let outer = || parent.into_iter().flat_map(|parent| self.ancestry(parent));
        let module = outer().find(|&outer| self.kind(outer) == ItemKind::Module).unwrap_or(ROOT);

        if let Some(parent) = parent {
            self.nodes[parent].children.push(id);
            let owner = match &import {
                Some(_) => module,
                None if item.has_attribute(tokens, "macro_export") => ROOT,
                None => parent,
            };
            for name in generated.iter().flat_map(|it| &it.names).copied().chain(name) {
                self.declared.entry((owner, name)).or_default().push(id);
            }
        }
        if import.as_ref().is_some_and(|import| tokens.text(import.last) == "*") {
            self.globs.entry(module).or_default().push(id);
        }
        let (item, children) = (item.clone(), Vec::new());
        self.nodes.push(Node { item, import, generated, name, parent, module, children });
        id
    }
}

/// The `impl` at `at` in the rules of a macro, and those of its members that are whole as they stand.
fn spelled_out_impl(tokens: &[Token], at: usize) -> Option<(Item, Vec<Item>)> {
    let item = starts_impl(tokens, at).then(|| item_at(tokens, at))??;
    let open = item.body?;
    // A repetition could stand for `Trait for Type`.
    let has = |words: &[&str]| (at..open).any(|word| tokens.reads(word, words));
    if has(&["$", "("]) && !has(&["for"]) {
        return None;
    }
    let mut members = items(tokens, tokens.inside(open));
    // One whose body is a metavariable runs into the next.
    members.retain(|member| {
        let mut rest = tokens.outermost(member.keyword + 1..member.range.end);
        member.kind == ItemKind::Value
            && !rest.any(|at| matches!(tokens.text(at), "fn" | "const" | "type" | "!"))
    });
    Some((item, members))
}

/// Whether an `impl` block starts at `at`, as opposed to an `impl Trait` type.
pub fn starts_impl(tokens: &[Token], at: usize) -> bool {
    tokens.text(at) == "impl" && matches!(tokens.before(at), "{" | "}" | ";" | "]" | "(" | "unsafe")
}
