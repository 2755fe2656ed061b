//! The library as one module, without its comments.

use crate::error::Result;
use crate::sources::LIBRARY;
use crate::tokens::{scopes, trivia, Kind, Token, Tokens, Writer};

/// Wraps the library in `mod gridkit { .. }` and strips it.
pub fn library_module(library: &[Token]) -> Result<Vec<Token>> {
    let mut tokens = wrap(library, LIBRARY)?;
    let reads_docs = macros_read_docs(&tokens);
    let scopes = scopes(&tokens);
    for at in 0..tokens.len() {
        if !(scopes[at].quoted || scopes[at].in_call && reads_docs) {
            let at_edge = tokens.before(at) == "{" || tokens[at].kind == Kind::Close;
            tokens[at].lead = without_comments(&tokens[at].lead, at_edge);
        }
    }
    // What was `mod name;` in a list now has a body, and needs some air.
    for (token, pair) in tokens[1..].iter_mut().zip(scopes.windows(2)) {
        let follows_module = pair[1].modules.len() < pair[0].modules.len() && !pair[1].in_macro();
        if follows_module && token.kind != Kind::Close && !token.lead.starts_with("\n\n") {
            token.lead.insert(0, '\n');
        }
    }
    Ok(tokens)
}

/// The crate as `mod name { .. }`.
pub fn wrap(tokens: &[Token], name: &str) -> Result<Vec<Token>> {
    let (body, end) = (&tokens[..tokens.len() - 1], &tokens[tokens.len() - 1]);
    let mut out = Writer::default();
    out.write(&format!("mod {name} {{\n"), &tokens[0].place)?;
    out.extend(body);
    out.replace(end);
    out.close_block(&end.place)?;
    out.finish()
}

/// To a macro, a doc comment is an attribute. Most let any number through, and do not look at them.
fn macros_read_docs(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|at| {
        tokens.reads(at, &["doc", "=", "$"])
            || tokens.reads(at, &["#", "[", "$"]) && tokens.before(at) != "("
    })
}

fn without_comments(lead: &str, at_edge_of_block: bool) -> String {
    let spaces = || trivia(lead).filter(|piece| !piece.starts_with('/'));
    let Some((_, indent)) = spaces().filter_map(|space| space.rsplit_once('\n')).last() else {
        return String::from(if lead.is_empty() { "" } else { " " });
    };
    let has_blank_line = spaces().any(|space| space.matches('\n').count() > 1);
    format!("{}{indent}", if has_blank_line && !at_edge_of_block { "\n\n" } else { "\n" })
}
