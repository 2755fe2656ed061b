//! Macros whose value depends on where they stand or on how the crate is built.

use std::collections::HashSet;
use std::ops::Range;

use super::Manifest;
use crate::error::Result;
use crate::tokens::{scopes, Macros, Token, Tokens, Writer};

/// Replaces `line!()` and the like by the values that they have in the crate `name`. A macro of the
/// same name in the crate or in `dependency` is left alone.
pub fn pin(
    tokens: &[Token],
    dependency: &[Token],
    name: &str,
    manifest: &Manifest,
) -> Result<Vec<Token>> {
    let redefined: HashSet<_> =
        Macros::of(tokens).names().chain(Macros::of(dependency).names()).collect();
    let crate_name = name.replace('-', "_");
    let mut out = Writer::default();
    let mut copied = 0;
    for (at, scope) in scopes(tokens).iter().enumerate() {
        if at < copied
            || !tokens.is_macro_call(at)
            || scope.quoted
            || redefined.contains(tokens.text(at))
        {
            continue;
        }
        let place = &tokens[at].place;
        let value = match (tokens.text(at), tokens.text(at + 3)) {
            ("env" | "option_env", variable) => {
                let value = match variable.trim_matches('"') {
                    "CARGO_PKG_NAME" => Some(name),
                    "CARGO_CRATE_NAME" => Some(&*crate_name),
                    "CARGO_PKG_VERSION" => manifest.package("version"),
                    _ => None,
                };
                let Some(value) = value else { continue };
                if tokens.text(at) == "env" {
                    format!("{value:?}")
                } else {
                    format!("Some({value:?})")
                }
            }
            // These take the position of whatever calls the macro that they are in.
            _ if scope.in_definition => continue,
            ("line", _) => format!("{}u32", place.line),
            ("column", _) => format!("{}u32", tokens[tokens.start_of_std_path(at)].place.column),
            ("module_path", _) => {
                format!("{:?}", scope.modules.iter().fold(crate_name.clone(), |a, b| a + "::" + b))
            }
            _ => continue,
        };
        let start = tokens.start_of_std_path(at);
        out.extend(&tokens[copied..start]);
        out.write_over(&tokens[start], &value)?;
        copied = tokens.after(at + 2);
    }
    out.extend(&tokens[copied..]);
    out.finish()
}

/// A warning for each kind of thing in the finished file that may have another value there.
pub fn moved_positions(tokens: &[Token]) -> Vec<String> {
    let macros = Macros::of(tokens);
    let mut seen: HashSet<_> = macros.names().collect();
    let moves = |&at: &usize| match tokens.text(at) {
        "line" | "column" | "file" | "module_path" | "env" => tokens.is_macro_call(at),
        "type_name" | "type_name_of_val" => matches!(tokens.text(at + 1), "::" | "("),
        "Location" => tokens.reads(at + 1, &["::", "caller"]),
        _ => false,
    };
    let firsts = (0..tokens.len()).filter(moves).filter(|&at| seen.insert(tokens.text(at)));
    let warning = |Token { place, text, .. }: &Token| {
        format!("{place}: `{text}` may give another value in the single file")
    };
    let mut warnings: Vec<_> = firsts.map(|at| warning(&tokens[at])).collect();
    warnings.extend(quoted_path(tokens, &macros).map(|Token { place, .. }| {
        format!("{place}: a path here had to change, which `stringify!` may show")
    }));
    warnings
}

/// The first rewritten path that is handed to a macro that turns its arguments into text.
fn quoted_path<'a>(tokens: &'a [Token], macros: &Macros) -> Option<&'a Token> {
    let quotes_paths = |rules: &Range<usize>| {
        let is_one_word = |name| rules.clone().any(|at| tokens.reads(at, &[name, ":", "ident"]));
        rules
            .clone()
            .any(|at| tokens.reads(at, &["stringify", "!"]) && !is_one_word(tokens.text(at + 4)))
    };
    let is_rewritten = |token: &&Token| token.id.is_none() && token.text == "crate";
    (0..tokens.len()).filter(|&at| tokens.is_macro_call(at)).find_map(|at| {
        let path = tokens[tokens.inside(at + 2)].iter().find(is_rewritten)?;
        macros.code_behind(at..at + 1).iter().any(quotes_paths).then_some(path)
    })
}
