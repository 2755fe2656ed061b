//! Paths into the items that they name. An empty answer means std, or that it cannot be told.

use std::collections::HashMap;
use std::ops::Range;

use super::graph::{Graph, NodeId, ROOT};
use crate::items::{find_outside_generics, next_terminator, ItemKind};
use crate::tokens::Tokens;

/// The longest chain of re-exports that is followed.
const MAX_HOPS: usize = 64;

/// What the header of an `impl` names in the library. The `impl` applies only if all of it is used.
#[derive(Default)]
pub struct Header {
    pub is_of_trait: bool,
    /// The positions of the metavariables that stand for its types or its trait.
    pub variables: Vec<usize>,
    /// For each trait or type, its definitions. There are several only under `cfg`.
    pub parts: Vec<Vec<NodeId>>,
    /// The definitions of the trait that is implemented.
    pub traits: Vec<NodeId>,
    /// Which of the parts are generic arguments of those.
    pub trait_arguments: Range<usize>,
    /// The type that the trait is implemented for, as it is written.
    pub self_type: String,
}

impl Graph<'_> {
    /// What the path whose segments are at `path` names in `module`.
    pub fn resolve(&self, module: NodeId, path: &[usize]) -> Vec<NodeId> {
        Search { graph: self, known: HashMap::new(), hops: 0 }.path(module, path)
    }

    /// Reads the header of the `impl` at `keyword`, which stands or is expanded in `module`.
    pub fn header(&self, module: NodeId, keyword: usize) -> Header {
        let tokens = self.tokens;
        let find =
            |wanted: &dyn Fn(usize) -> bool| find_outside_generics(tokens, keyword + 1, wanted);
        let body = next_terminator(tokens, keyword).unwrap_or(keyword);
        let end = find(&|at| at == body || tokens.text(at) == "where").unwrap_or(keyword);
        let start = find(&|_| true).unwrap_or(end);
        let divide =
            find(&|at| tokens.text(at) == "for" && tokens.text(at + 1) != "<" || at == end);
        let mut header = Header { is_of_trait: divide != Some(end), ..Header::default() };
        header.self_type = (divide.unwrap_or(end) + 1..end).map(|at| tokens.text(at)).collect();
        // `<A as B>::C` and `macro!(A)` need not have anything to do with `A`.
        if (start..end).any(|at| matches!(tokens.text(at), "as" | "!")) {
            header.is_of_trait |= (start..end).any(|at| tokens.text(at) == "for");
            return header;
        }

        let is_parameter = |name: &str| {
            let declares =
                |at| matches!(tokens.before(at), "<" | "," | "const") && tokens.text(at) == name;
            (keyword..start).any(declares)
        };
        for at in start..end {
            let Some(first) = tokens.name(at) else { continue };
            let is_variable = tokens.before(at) == "$" && first != "crate";
            header.variables.extend(is_variable.then_some(at));
            if tokens.before(at) == "::"
                || tokens.text(at + 1) == "="
                || is_variable
                || is_parameter(first)
            {
                continue;
            }
            let segments =
                (at..end).step_by(2).take_while(|&next| next == at || tokens.before(next) == "::");
            let found = self.resolve(module, &segments.collect::<Vec<_>>());
            if self.are_types(&found) {
                if header.is_of_trait && at <= start + 1 {
                    header.traits.clone_from(&found);
                } else if !header.traits.is_empty() && Some(at) < divide {
                    header.trait_arguments = 1..header.parts.len() + 1;
                }
                header.parts.push(found);
            }
        }
        header
    }

    /// Whether `found` surely is a type or a trait that the library defines.
    pub fn are_types(&self, found: &[NodeId]) -> bool {
        let is_type = |&id: &NodeId| {
            matches!(self.kind(id), ItemKind::Struct | ItemKind::Enum | ItemKind::Trait)
        };
        !found.is_empty() && found.iter().all(is_type)
    }
}

struct Search<'g, 'a> {
    graph: &'g Graph<'a>,
    /// Earlier answers. A question that is still open has an empty one, which ends cycles.
    known: HashMap<(NodeId, &'a str, NodeId), Vec<NodeId>>,
    hops: usize,
}

impl<'a> Search<'_, 'a> {
    fn path(&mut self, from: NodeId, path: &[usize]) -> Vec<NodeId> {
        let graph = self.graph;
        let mut found = vec![from];
        for name in path.iter().filter_map(|&at| graph.tokens.name(at)) {
            found.retain(|&id| graph.kind(id) == ItemKind::Module);
            found = match name {
                "crate" => vec![ROOT],
                "self" => found,
                "super" => found.iter().map(|&id| graph.nodes[id].module).collect(),
                _ => found.iter().flat_map(|&module| self.name(module, name, from)).collect(),
            };
            found.sort_unstable();
            found.dedup();
        }
        found
    }

    /// What `name` means in `module`, as far as the module `from` can see.
    fn name(&mut self, module: NodeId, name: &'a str, from: NodeId) -> Vec<NodeId> {
        let (graph, key) = (self.graph, (module, name, from));
        if self.known.contains_key(&key) || self.hops == MAX_HOPS {
            return self.known.get(&key).cloned().unwrap_or_default();
        }
        self.known.insert(key, Vec::new());
        self.hops += 1;

        let is_within = graph.ancestry(from).any(|outer| outer == module);
        let is_visible = |&&id: &&NodeId| {
            let item = &graph.nodes[id].item;
            is_within
                || !item.is_private(graph.tokens)
                || matches!(item.kind, ItemKind::MacroRules | ItemKind::MacroCall)
        };
        let mut found = Vec::new();
        if let Some(declared) = graph.declared.get(&(module, name)) {
            for &id in declared.iter().filter(is_visible) {
                match &graph.nodes[id].import {
                    Some(import) => found.extend(self.path(module, &import.path)),
                    None => found.push(id),
                }
            }
        } else {
            let globs = graph.globs.get(&module).into_iter().flatten().filter(is_visible);
            for glob in globs.filter_map(|&id| graph.nodes[id].import.as_ref()) {
                for source in self.path(module, &glob.path) {
                    if graph.kind(source) == ItemKind::Module {
                        found.extend(self.name(source, name, module));
                    }
                }
            }
        }
        found.sort_unstable();
        found.dedup();
        self.hops -= 1;
        self.known.insert(key, found.clone());
        found
    }
}
