//! Which macro a call means, and which crate an exported macro means, once there is one crate.

use super::edits::Edits;
use super::relocate::Relocation;
use crate::error::Result;
use crate::items::{item_at, ItemKind};
use crate::tokens::{identifier, Scope, Token, Tokens};

impl Relocation<'_> {
    /// The macro whose `#[macro_export]` is at `hash`. It is expanded in the program as well.
    pub(super) fn exported_macro(&self, hash: usize, edits: &mut Edits) -> Result<()> {
        let tokens = self.tokens;
        let Some(item) = item_at(tokens, hash) else { return Ok(()) };
        let (Some(name), Some(home)) = (item.name(tokens), self.home) else { return Ok(()) };
        if self.unexported.contains(name) {
            edits.replace(hash..tokens.after(hash + 1), "");
            let import = format!("pub(crate) use {};", identifier(name));
            edits.add(item.range.end, &format!("\n#[allow(unused_imports)]\n{import}"));
            return Ok(());
        }
        let has_local_calls = item.has_attribute(tokens, "local_inner_macros");
        let is_bare = |&at: &usize| !matches!(tokens.before(at), "$" | "::" | "extern");
        for at in (item.keyword + 3..item.range.end).filter(is_bare) {
            if has_local_calls && tokens.is_macro_call(at) {
                edits.replace(at..at + 1, format!("$crate::{home}::{}", tokens.text(at)));
            } else if tokens.text(at) == "crate" && self.called_by_program.contains(name) {
                // Without `$`, it is the crate of whoever calls the macro.
                let is_path = tokens.text(at + 1) == "::";
                if is_path && self.called_by_library.contains(name) {
                    let problem = format!("both crates call `{name}!`, so `crate` means both");
                    return Err(tokens[at].place.error(format!("{problem}; is `$crate` meant?")));
                }
                edits.replace(at..at + 1, if is_path { self.program_root } else { "crate" });
            }
        }
        Ok(())
    }

    /// A call of a macro that `#[macro_use] extern crate` gave, but that cannot be imported because
    /// the program defines one of that name too.
    pub(super) fn shadowed_macro(&self, at: usize, scopes: &[Scope], edits: &mut Edits) {
        let tokens = self.tokens;
        if tokens.name(at).is_some_and(|name| self.shadowed.contains(name))
            && !matches!(tokens.before(at), "$" | "::")
            && !scopes[at].in_definition
            && !may_see_definition(tokens, scopes, at)
        {
            edits.replace(at..at + 1, format!("crate::{}", tokens.text(at)));
        }
    }
}

/// Whether a `macro_rules!` for the call at `call` may be in scope there.
fn may_see_definition(tokens: &[Token], scopes: &[Scope], call: usize) -> bool {
    let mut at = 0;
    while at < call && tokens.macro_defined(at) != tokens.name(call) {
        let leaking = tokens.reads(at, &["#", "[", "macro_use"]).then(|| item_at(tokens, at));
        let leaking = leaking.flatten().filter(|item| item.kind == ItemKind::Module);
        at = match leaking.and_then(|module| module.body) {
            Some(open) => open + 1,
            None if tokens.after(at) > call || scopes[at + 1].in_macro() => at + 1,
            None => tokens.after(at),
        };
    }
    at < call
}
