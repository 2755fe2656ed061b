//! `include!`, `include_str!` and `include_bytes!`.

use std::ops::Range;
use std::path::{self, PathBuf};

use super::files::utf8;
use super::modules::Folder;
use super::{unreadable, Loader};
use crate::error::Result;
use crate::items::items;
use crate::tokens::{lex, string_value, Token, Tokens};

/// The position of the macro's name, if a call of one of the three starts at `start`.
pub fn include_at(tokens: &[Token], start: usize) -> Option<usize> {
    [start, start + 2, start + 3].into_iter().find(|&name| {
        matches!(tokens.text(name), "include" | "include_str" | "include_bytes")
            && tokens.is_macro_call(name)
            && tokens.start_of_std_path(name) == start
    })
}

impl Loader<'_> {
    /// Writes what the call from `start` stands for, and returns where to go on.
    pub(super) fn include(&mut self, tokens: &[Token], start: usize, name: usize) -> Result<usize> {
        let (cause, end) = (&tokens[name], tokens.after(name + 2));
        self.out.replace(&tokens[start]);
        let argument = tokens.arguments(name + 2).into_iter().next();
        let Some(relative) = argument.and_then(|path| self.evaluate(tokens, path)) else {
            let message = format!("`{}!` can be inlined only if its path is spelt out", cause.text);
            return self.defer_error(&message, cause).map(|()| end);
        };
        let path = Folder::beside(&cause.place.file).join(&relative);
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
        self.out.write(if is_expression { "(" } else { "" }, &cause.place)?;
        self.splice(&path, Folder::beside(&path), cause)?;
        self.out.write(if is_expression { ")" } else { "" }, &cause.place)?;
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
                let dir = path::absolute(self.manifest.dir.as_ref()?.join(".")).ok()?;
                dir.into_os_string().into_string().ok()
            }
            literal => string_value(literal),
        }
    }
}
