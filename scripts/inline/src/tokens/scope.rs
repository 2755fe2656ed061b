//! What surrounds each token.

use std::rc::Rc;

use super::{Token, Tokens};

/// Macros of std whose arguments are ordinary code.
const PLAIN_MACROS: [&str; 20] = [
    "assert",
    "assert_eq",
    "assert_ne",
    "dbg",
    "debug_assert",
    "debug_assert_eq",
    "debug_assert_ne",
    "eprint",
    "eprintln",
    "format",
    "format_args",
    "matches",
    "panic",
    "print",
    "println",
    "todo",
    "unreachable",
    "vec",
    "write",
    "writeln",
];

/// The surroundings of a token.
#[derive(Debug, Clone, Default)]
pub struct Scope {
    /// The enclosing modules, outermost first.
    pub modules: Rc<Vec<String>>,
    /// It is in the rules of a `macro_rules!`.
    pub in_definition: bool,
    /// It is handed to a macro that could do anything with it.
    pub in_call: bool,
    /// It is in a `use` item.
    pub in_use: bool,
    /// It is in `stringify!`, so it is text and must not change.
    pub quoted: bool,
}

impl Scope {
    pub fn in_macro(&self) -> bool {
        self.in_definition || self.in_call
    }
}

/// The scope of each token.
pub fn scopes(tokens: &[Token]) -> Vec<Scope> {
    let mut scope = Scope::default();
    let mut outer: Vec<(usize, Scope)> = Vec::new();
    let mut scopes = Vec::with_capacity(tokens.len());
    for at in 0..tokens.len() {
        if let Some((_, restored)) = outer.pop_if(|(end, _)| *end == at) {
            scope = restored;
        }
        let starts_use = tokens.text(at) == "use" && tokens.text(at + 1) != "<";
        scope.in_use = starts_use || scope.in_use && tokens.text(at) != ";";
        scopes.push(scope.clone());
        if tokens.after(at) == at + 1 {
            continue;
        }
        outer.push((tokens.after(at), scope.clone()));
        let back = |distance| at.wrapping_sub(distance);
        if tokens.reads(back(3), &["macro_rules", "!"]) {
            scope.in_definition = true;
        } else if at >= 2 && tokens.is_macro_call(back(2)) {
            scope.in_call |= !PLAIN_MACROS.contains(&tokens.text(back(2)));
            scope.quoted |= tokens.text(back(2)) == "stringify";
        } else if let ("mod", Some(name)) = (tokens.text(back(2)), tokens.name(back(1))) {
            Rc::make_mut(&mut scope.modules).push(name.to_owned());
        }
    }
    scopes
}
