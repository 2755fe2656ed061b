//! When each part of the library is needed.
//!
//! The rules go by names, not by types: everything stays that a mention could possibly mean. So
//! what is left out was never a candidate, and no name or method call can change its meaning.

use super::generated::Generated;
use super::graph::{starts_impl, Graph, NodeId, ROOT};
use super::mentions::Role;
use crate::items::{Import, ItemKind};
use crate::tokens::Tokens;

/// Attributes by which the linker or the runtime uses an item that no code names.
const LINKED: [&str; 6] =
    ["no_mangle", "export_name", "used", "link_section", "global_allocator", "panic_handler"];

#[derive(Clone)]
pub enum Condition<'a> {
    /// Kept code mentions the name.
    Named(Role, &'a str),
    /// Kept code within the module mentions the name.
    NamedIn(NodeId, &'a str),
    /// One of these is kept.
    Kept(Vec<NodeId>),
}

/// A node is needed if all the conditions of one of its reasons hold.
pub type Reason<'a> = Vec<Condition<'a>>;

use Condition::{Kept, Named, NamedIn};

const ALWAYS: Reason = Vec::new();

impl<'a> Graph<'a> {
    pub fn reasons(&self, id: NodeId) -> Vec<Reason<'a>> {
        let node = &self.nodes[id];
        let Some(parent) = node.parent else { return vec![ALWAYS] };
        if LINKED.iter().any(|word| node.item.has_attribute(self.tokens, word)) {
            return vec![ALWAYS];
        }
        let mut reasons = match (&node.import, self.kind(parent)) {
            (Some(import), _) => return self.for_import(id, import),
            (_, ItemKind::Trait) => vec![self.for_member(id, vec![Kept(vec![parent])])],
            (_, ItemKind::MacroRules) => vec![vec![Kept(vec![parent])]],
            (_, ItemKind::Impl) => self.for_impl_member(id, parent),
            _ => self.for_item(id),
        };
        reasons.extend(self.inner_impls(id).map(|keyword| self.for_impl(node.module, keyword)));
        reasons
    }

    /// The `impl`s in the body of a function or a constant, and in the macros that it calls. They
    /// apply everywhere all the same.
    pub fn inner_impls(&self, id: NodeId) -> impl Iterator<Item = usize> + '_ {
        let (tokens, item) = (self.tokens, &self.nodes[id].item);
        let body = if item.kind == ItemKind::Value { item.keyword..item.range.end } else { 0..0 };
        self.macros.code_behind(body).into_iter().flat_map(move |code| {
            let declarations =
                code.clone().filter(|&at| matches!(tokens.text(at), "struct" | "enum" | "trait"));
            let local: Vec<_> = declarations.filter_map(|at| tokens.name(at + 1)).collect();
            code.filter(move |&at| {
                // One that is about a type or a trait of the same body is of no use elsewhere.
                let header = (at..tokens.len()).take_while(|&word| tokens.text(word) != "{");
                starts_impl(tokens, at)
                    && !header.filter_map(|word| tokens.name(word)).any(|it| local.contains(&it))
            })
        })
    }

    fn for_item(&self, id: NodeId) -> Vec<Reason<'a>> {
        let node = &self.nodes[id];
        let named = |role| node.name.map(|name| vec![Named(role, name)]).into_iter().collect();
        match (node.item.kind, &node.generated) {
            (_, Some(generated)) => self.for_generated(id, generated, Role::Item),
            (ItemKind::Module, _) => named(Role::Module),
            (ItemKind::MacroRules, _) => named(Role::Macro),
            (ItemKind::ExternCrate, _) if node.item.has_attribute(self.tokens, "macro_use") => {
                vec![ALWAYS]
            }
            (ItemKind::Impl, _) if self.header(node.module, node.item.keyword).is_of_trait => {
                vec![self.for_trait_impl(id)]
            }
            // A method call needs a trait without naming it.
            (ItemKind::Trait, _) => {
                let members = node.children.iter().map(|&member| self.for_member(member, ALWAYS));
                let calls = members.filter(|reason| !reason.is_empty());
                let has_macro =
                    node.children.iter().any(|&it| self.kind(it) == ItemKind::MacroCall);
                calls.chain(named(Role::Item)).chain(has_macro.then_some(ALWAYS)).collect()
            }
            _ => named(Role::Item),
        }
    }

    fn for_impl(&self, module: NodeId, keyword: usize) -> Reason<'a> {
        self.header(module, keyword).parts.into_iter().map(Kept).collect()
    }

    /// If a type has one of the library's traits in only one way, the compiler infers the trait's
    /// arguments from that, so nothing need name them.
    fn for_trait_impl(&self, id: NodeId) -> Reason<'a> {
        let header_of =
            |id: NodeId| self.header(self.nodes[id].module, self.nodes[id].item.keyword);
        let mut header = header_of(id);
        let is_rival = |other: NodeId| {
            other != id && self.kind(other) == ItemKind::Impl && {
                let other = header_of(other);
                other.traits == header.traits && other.self_type == header.self_type
            }
        };
        if !header.trait_arguments.is_empty() && !(0..self.nodes.len()).any(is_rival) {
            header.parts.drain(header.trait_arguments);
        }
        header.parts.into_iter().map(Kept).collect()
    }

    /// `reason`, and if the member is one that can be left out, a mention of it.
    fn for_member(&self, id: NodeId, mut reason: Reason<'a>) -> Reason<'a> {
        let name = self.nodes[id].name.filter(|_| self.kind(id) == ItemKind::Value);
        reason.extend(name.map(|name| Named(Role::Member, name)));
        reason
    }

    fn for_impl_member(&self, id: NodeId, parent: NodeId) -> Vec<Reason<'a>> {
        let node = &self.nodes[id];
        let header = self.header(node.module, self.nodes[parent].item.keyword);
        if header.is_of_trait {
            // std may call any member of its own traits, overridden defaults included.
            let declared = |&it: &NodeId| self.declared.get(&(it, node.name?)).cloned();
            let declarations: Option<Vec<_>> = header.traits.iter().map(declared).collect();
            let declarations = declarations.map(|all| all.concat()).filter(|all| !all.is_empty());
            return vec![[Kept(vec![parent])].into_iter().chain(declarations.map(Kept)).collect()];
        }
        let applies: Reason = match self.macro_around(id) {
            Some(definition) => vec![Kept(vec![definition])],
            None => header.parts.into_iter().map(Kept).collect(),
        };
        match &node.generated {
            Some(generated) => {
                let reasons = self.for_generated(id, generated, Role::Member);
                reasons.into_iter().map(|reason| [reason, applies.clone()].concat()).collect()
            }
            None => vec![self.for_member(id, applies)],
        }
    }

    fn for_generated(&self, id: NodeId, generated: &Generated<'a>, role: Role) -> Vec<Reason<'a>> {
        let (module, item) = (self.nodes[id].module, &self.nodes[id].item);
        // A module cannot declare a name twice, so this one is only used.
        let is_taken = |name: &&str| {
            let mut others = self.declared.get(&(module, *name)).into_iter().flatten();
            role == Role::Item
                && others.any(|&it| {
                    self.kind(it) == ItemKind::Value && name.starts_with(char::is_uppercase)
                })
        };
        let names = generated.names.iter().copied().filter(|name| !is_taken(name));
        let roles = [role, if generated.has_trait { Role::Member } else { role }];
        let names = names.flat_map(|name| roles.map(|role| vec![Named(role, name)]));

        let listed: Vec<_> = generated.list.iter().map(|&at| self.resolve(module, &[at])).collect();
        let lists_types = !listed.is_empty() && listed.iter().all(|found| self.are_types(found));
        let impls = generated.impls.iter().map(|&keyword| {
            let header = self.header(module, keyword);
            let any_listed = (lists_types && !header.variables.is_empty()).then(|| listed.concat());
            let argument = |&at| Generated::argument(self.tokens, &self.macros, item, at);
            let given = header.variables.iter().filter_map(argument);
            let given = given.map(|at| self.resolve(module, &[at])).filter(|it| self.are_types(it));
            header.parts.into_iter().chain(any_listed).chain(given).map(Kept).collect()
        });
        names.chain(impls).chain(generated.unbounded.then_some(ALWAYS)).collect()
    }

    fn for_import(&self, id: NodeId, import: &Import) -> Vec<Reason<'a>> {
        let (tokens, node) = (self.tokens, &self.nodes[id]);
        let targets = self.resolve(node.module, &import.path);
        let are = |kind| !targets.is_empty() && targets.iter().all(|&it| self.kind(it) == kind);
        let is_private = node.item.is_private(tokens);
        let named = |name| match is_private && node.module != ROOT {
            true => vec![NamedIn(node.module, name)],
            false => vec![Named(Role::Item, name)],
        };
        // A glob or a trait works without being named, for whatever code can see it.
        let unnamed = |needs: Option<Condition<'a>>| -> Reason<'a> {
            needs.into_iter().chain(is_private.then(|| Kept(vec![node.module]))).collect()
        };

        if tokens.text(import.last) == "*" {
            return if are(ItemKind::Enum) {
                targets.iter().flat_map(|&it| self.variants(it)).map(named).collect()
            } else {
                vec![unnamed(are(ItemKind::Module).then(|| Kept(targets.clone())))]
            };
        }
        let mut reasons: Vec<_> = node.name.map(named).into_iter().collect();
        let may_be_trait =
            |&it: &NodeId| matches!(self.kind(it), ItemKind::Trait | ItemKind::MacroCall);
        if targets.iter().any(may_be_trait) {
            reasons.push(unnamed(Some(Kept(targets))));
        } else if targets.is_empty() && self.may_be_foreign_trait(node.module, &import.path) {
            reasons.push(unnamed(None));
        }
        reasons
    }

    fn may_be_foreign_trait(&self, module: NodeId, path: &[usize]) -> bool {
        let Some((&last, owner)) = path.split_last() else { return false };
        let is_variant = self.are_types(&self.resolve(module, owner));
        let has_no_traits = owner.iter().any(|&at| self.tokens.text(at) == "collections");
        self.tokens.text(last).starts_with(char::is_uppercase) && !is_variant && !has_no_traits
    }

    fn variants(&self, id: NodeId) -> impl Iterator<Item = &'a str> {
        let tokens = self.tokens;
        let body = self.nodes[id].item.body.map_or(0..0, |open| tokens.inside(open));
        tokens.outermost(body).filter_map(|at| tokens.name(at))
    }
}
