//! `include!`, `include_str!` and `include_bytes!`.

use std::mem;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::files::utf8;
use super::modules::Folder;
use super::{unreadable, Loader};
use crate::error::Result;
use crate::items::items;
use crate::tokens::{lex, scopes, string_value, Token, Tokens};

/// The position of the macro's name, if a call of one of the three starts at `start`.
pub fn include_at(tokens: &[Token], start: usize) -> Option<usize> {
    [start, start + 2, start + 3].into_iter().find(|&name| {
        matches!(tokens.text(name), "include" | "include_str" | "include_bytes")
            && tokens.is_macro_call(name)
            && tokens.start_of_std_path(name) == start
    })
}

/// The outermost `macro_rules!` that `at` is in.
fn enclosing_macro(tokens: &[Token], at: usize) -> Option<&str> {
    (0..at)
        .filter(|&start| tokens.after(start + 3) > at)
        .find_map(|start| tokens.macro_defined(start))
}

/// The files that call the macro `name`, themselves or through other macros.
fn calling_files<'a>(crates: [&'a [Token]; 2], name: &'a str) -> Vec<&'a Path> {
    let (mut names, mut files) = (vec![name], Vec::new());
    let mut done = 0;
    while let Some(&name) = names.get(done) {
        done += 1;
        for tokens in crates {
            for at in
                (0..tokens.len()).filter(|&at| tokens.text(at) == name && tokens.is_macro_call(at))
            {
                match enclosing_macro(tokens, at) {
                    Some(outer) if names.contains(&outer) => {}
                    Some(outer) => names.push(outer),
                    None => files.push(&*tokens[at].place.file),
                }
            }
        }
    }
    files
}

impl Loader<'_> {
    /// Replaces the includes in the rules of macros. Their paths start from the file that calls
    /// the macro, which may be one of `user`.
    pub(super) fn include_in_macros(
        &mut self,
        tokens: &[Token],
        user: &[Token],
    ) -> Result<Vec<Token>> {
        let (mut at, scopes) = (0, scopes(tokens));
        while at < tokens.len() {
            at = if include_at(tokens, at).is_some() && !scopes[at].quoted {
                let name = enclosing_macro(tokens, at).unwrap_or_default();
                let files = calling_files([tokens, user], name);
                let first = files.first().copied().unwrap_or(&tokens[at].place.file);
                let agree = files.iter().all(|file| file.parent() == first.parent());
                self.include(tokens, at, agree.then_some(first))?
            } else {
                self.out.extend(&tokens[at..=at]);
                at + 1
            };
        }
        mem::take(&mut self.out).finish()
    }

    /// Writes what the call at `start` stands for in the file `origin`, and returns where to go on.
    pub(super) fn include(
        &mut self,
        tokens: &[Token],
        start: usize,
        origin: Option<&Path>,
    ) -> Result<usize> {
        let name = include_at(tokens, start).unwrap_or(start);
        let (cause, end) = (&tokens[name], tokens.after(name + 2));
        self.out.replace(&tokens[start]);
        let argument = tokens.arguments(name + 2).into_iter().next();
        let Some((relative, origin)) =
            argument.and_then(|path| self.evaluate(tokens, path)).zip(origin)
        else {
            let message =
                format!("`{}!` can be inlined only if it spells out one file", cause.text);
            return self.defer_error(&message, cause).map(|()| end);
        };
        let path = Folder::beside(origin).join(&relative);
        if !self.files.exists(&path) {
            let file = PathBuf::from(relative).file_name().unwrap_or_default().to_owned();
            let message = format!("`{}!`: there is no file {}", cause.text, file.display());
            return self.defer_error(&message, cause).map(|()| end);
        }
        let failed = |error| cause.place.error(unreadable(&path, &error));

        if cause.text != "include" {
            let bytes = self.files.bytes(&path).map_err(failed)?;
            self.count(bytes.len(), cause)?;
            let literal = match &*cause.text {
                "include_str" => format!("{:?}", utf8(&bytes).map_err(failed)?),
                _ => format!("b\"{}\"", bytes.escape_ascii()),
            };
            return self.out.write(&literal, &cause.place).map(|()| end);
        }

        let contents = lex(&self.files.text(&path).map_err(failed)?, &path.as_path().into())?;
        let is_expression = contents.len() > 1 && items(&contents, 0..contents.len()).is_empty();
        let is_one_piece = contents.after(0) == contents.len() - 1;
        let (open, close) = if is_expression && !is_one_piece { ("(", ")") } else { ("", "") };
        self.out.write(open, &cause.place)?;
        self.splice(&path, Folder::beside(&path), cause)?;
        self.out.write(close, &cause.place)?;
        Ok(end + usize::from(!is_expression && tokens.text(end) == ";"))
    }

    /// The value of a string literal, `env!("CARGO_MANIFEST_DIR")`, or a `concat!` of those.
    fn evaluate(&self, tokens: &[Token], range: Range<usize>) -> Option<String> {
        let open = range.start + 2;
        match tokens.text(range.start) {
            "concat" => {
                tokens.arguments(open).into_iter().map(|p| self.evaluate(tokens, p)).collect()
            }
            "env" if tokens.text(open + 1) == "\"CARGO_MANIFEST_DIR\"" => {
                self.manifest.dir.as_ref()?.to_str().map(str::to_owned)
            }
            literal => string_value(literal),
        }
    }
}
