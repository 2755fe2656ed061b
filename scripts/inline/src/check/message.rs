//! The compiler's messages, pointed at the user's files instead of the joined one.

use super::FILE_NAME;
use crate::tokens::{Place, Token};

/// The line of the user's files that each line of the joined file came from.
pub struct Origins<'a>(Vec<(&'a Place, usize)>);

impl<'a> Origins<'a> {
    pub fn of(tokens: &'a [Token]) -> Self {
        let mut lines = Vec::new();
        let mut line = 0;
        for Token { lead, text, place, .. } in tokens {
            line += lead.matches('\n').count();
            let last = line + text.matches('\n').count();
            // Blank lines and comments are counted back from the token after them.
            let origin = |at: usize| (place, (place.line + at).saturating_sub(line));
            lines.extend((lines.len()..=last).map(origin));
            line = last;
        }
        Self(lines)
    }

    /// What rustc has `rendered` below its headline: the quoted code, the notes and the help.
    pub fn details(&self, rendered: &str) -> String {
        let lines = rendered.trim_end().lines().skip(1);
        lines.map(|line| format!("\n{}", self.redirect(line).as_deref().unwrap_or(line))).collect()
    }

    /// `line` with the user's file and line number, if it has those of the joined file.
    fn redirect(&self, line: &str) -> Option<String> {
        let origin = |number: &str| self.0.get(number.parse::<usize>().ok()?.checked_sub(1)?);
        if let Some((before, position)) = line.split_once(&format!("{FILE_NAME}:")) {
            let (number, column) = position.split_once(':')?;
            let (place, number) = origin(number)?;
            return Some(format!("{before}{}:{number}:{column}", place.file.display()));
        }
        let margin = line.find(['|', '+', '-', '~'])?.checked_sub(1)?;
        let (_, number) = origin(line.get(..margin)?.trim_start())?;
        Some(format!("{number:margin$}{}", &line[margin..]))
    }
}
