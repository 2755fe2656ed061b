//! The names that code mentions, and what each could be.

use crate::tokens::{Kind, Scope, Token, Tokens};

/// What kind of thing a mention could be of.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// An item of a module, or an import. Every mention of a module or a macro is also this.
    Item,
    Module,
    Macro,
    /// A method or an associated constant.
    Member,
}

/// What the token at `at` mentions.
pub fn mentions<'a>(tokens: &'a [Token], at: usize, scope: &Scope) -> Vec<(Role, &'a str)> {
    use Role::*;
    if tokens[at].kind == Kind::Literal {
        return captured(&tokens[at].text).map(|name| (Item, name)).collect();
    }
    let Some(name) = tokens.name(at) else { return Vec::new() };
    let roles: &[Role] = match (tokens.before(at), tokens.text(at + 1)) {
        ("$", _) => &[],
        (_, "!") => &[Item, Macro],
        (".", "(" | "::") => &[Member],
        _ if scope.in_call => &[Item, Module, Macro, Member],
        (".", _) if scope.in_definition => &[Member],
        (".", _) => &[],
        // This may implement a member of a trait, which must then exist.
        ("fn", _) | ("const", ":") => &[Member],
        _ if scope.in_use => &[Item, Module, Macro],
        ("::", _) => &[Item, Module, Member],
        (_, "::") | ("in", ")") => &[Item, Module],
        _ => &[Item],
    };
    roles.iter().map(|&role| (role, name)).collect()
}

/// The words between braces in a string, which a format macro would take for names.
pub fn captured(literal: &str) -> impl Iterator<Item = &str> {
    let arguments = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    let words = arguments
        .flat_map(|text| text.split(|c: char| c.is_ascii_punctuation() && c != '_' || c == ' '));
    words.map(|word| word.trim_start_matches('0')).filter(|word| !word.is_empty())
}
