//! `mod $name;` in the rules of a macro.
//!
//! The macro is made to take `mod name { .. }` where it took `name`, and its calls then pass the
//! contents of the files.

use super::modules::Folder;
use super::Loader;
use crate::error::Result;
use crate::tokens::{Token, Tokens, Writer};

/// The metavariable in `mod $name;`, if the rules at `open` have that, and the file is sure to be
/// beside those of the modules around the call.
fn module_variable(tokens: &[Token], open: usize) -> Option<&str> {
    let is_file = |&at: &usize| tokens.text(at + 1) == "$" && tokens.text(at + 3) == ";";
    let is_pattern = |&at: &usize| tokens.text(at + 3) == ":";
    let modules = tokens.inside(open).filter(|&at| tokens.text(at) == "mod" && !is_pattern(&at));
    let is_plain = modules.clone().all(|at| is_file(&at))
        && !tokens.inside(open).any(|at| tokens.reads(at, &["path", "="]));
    tokens.name(modules.clone().next().filter(|_| is_plain)? + 2)
}

impl Loader<'_> {
    /// Rewrites the macros of one file, and notes their names.
    pub(super) fn pass_module_bodies(&mut self, tokens: &[Token]) -> Result<Vec<Token>> {
        let mut out = Writer::default();
        let (mut variable, mut end_of_rules, mut at) = ("", 0, 0);
        while let Some(token) = tokens.get(at) {
            if let Some(name) = tokens.macro_defined(at) {
                if let Some(found) = module_variable(tokens, at + 3) {
                    self.module_macros.push(name.to_owned());
                    (variable, end_of_rules) = (found, tokens.after(at + 3));
                }
            }
            let pattern = "mod $NAME:ident $NAME_body:tt";
            let forms: [(&[&str], &str); 3] = [
                (&["mod", "$", variable, ";"], "mod $NAME $NAME_body"),
                (&["mod", "$", variable, ":", "ident", ";"], pattern),
                (&["$", variable, ":", "ident"], pattern),
            ];
            match forms.iter().find(|(old, _)| at < end_of_rules && tokens.reads(at, old)) {
                Some((old, new)) => {
                    out.write_over(token, &new.replace("NAME", variable))?;
                    at += old.len();
                }
                None => {
                    out.push(token.clone());
                    at += 1;
                }
            }
        }
        out.finish()
    }

    /// Writes a word from a call of such a macro: as a module, if there is a file of that name.
    pub(super) fn module_argument(&mut self, word: &Token, folder: &Folder) -> Result<()> {
        let Some((path, folder)) = word.name().and_then(|it| self.default_file(folder, it).ok())
        else {
            self.out.push(word.clone());
            return Ok(());
        };
        self.out.write_over(word, &format!("mod {} {{\n", word.text))?;
        self.splice(&path, folder, word)?;
        self.out.close_block(&word.place)
    }
}
