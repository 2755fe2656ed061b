//! Copies tokens with changes, and keeps the layout tidy around them.

use super::{lexer, link, trivia, Kind, Place, Token};
use crate::error::Result;

#[derive(Default)]
pub struct Writer {
    tokens: Vec<Token>,
    /// What led a token that the next one replaces.
    inherited: Option<String>,
    /// What is left of code that was omitted before the next token.
    gap: Option<Gap>,
}

#[derive(Default)]
struct Gap {
    comments: String,
    /// The code began a paragraph, so what follows it now does.
    blank_line: bool,
}

impl Writer {
    pub fn extend(&mut self, tokens: &[Token]) {
        for token in tokens {
            self.push(token.clone());
        }
    }

    pub fn push(&mut self, mut token: Token) {
        if let Some(lead) = self.inherited.take() {
            token.lead = lead + token.lead.trim_start();
        }
        if let Some(gap) = self.gap.take() {
            token.lead = self.close(gap, &token);
        }
        self.tokens.push(token);
    }

    /// Adds new code, for which `place` takes the blame. Its brackets may be closed later.
    pub fn write(&mut self, code: &str, place: &Place) -> Result<()> {
        for mut token in lexer::split(code, place.clone())? {
            token.place = place.clone();
            match token.kind {
                Kind::End if token.lead.is_empty() => {}
                Kind::End => self.replace(&token),
                _ => self.push(token),
            }
        }
        Ok(())
    }

    /// Lets the next token stand where `token` stood.
    pub fn replace(&mut self, token: &Token) {
        self.inherited = Some(match self.inherited.take() {
            Some(lead) => lead + token.lead.trim_start(),
            None => token.lead.clone(),
        });
    }

    /// Drops the white space before the next token.
    pub fn tighten(&mut self) {
        self.inherited.get_or_insert_default();
    }

    /// Adds new code where `token` stood.
    pub fn write_over(&mut self, token: &Token, code: &str) -> Result<()> {
        self.replace(token);
        self.write(code, &token.place)
    }

    /// Adds a `}` on a line of its own.
    pub fn close_block(&mut self, place: &Place) -> Result<()> {
        let comments = self.inherited.take().unwrap_or_default();
        self.write(&format!("{}\n}}", comments.trim_end()), place)
    }

    /// Notes that the code that starts with `first` is left out, with the comments about it.
    pub fn omit(&mut self, first: &Token) {
        let lead = self.inherited.take().unwrap_or_default() + &first.lead;
        let pieces: Vec<&str> = trivia(&lead).collect();
        let line_breaks =
            |piece: &str| piece.trim().is_empty().then(|| piece.matches('\n').count());
        // A comment on the line before, above a blank line, or about the module is not about it.
        let line_end = pieces.iter().position(|piece| line_breaks(piece) > Some(0));
        let paragraph = pieces.iter().rposition(|piece| line_breaks(piece) > Some(1));
        let module_doc = pieces.iter().rposition(|p| p.starts_with("//!") || p.starts_with("/*!"));
        let others = line_end.max(paragraph).max(module_doc.map(|at| at + 1)).unwrap_or(0);

        let gap = self.gap.get_or_insert_default();
        let is_doc = |piece: &str| piece.starts_with("///") || piece.starts_with("/**");
        gap.comments.extend(pieces[..others].iter().copied().filter(|piece| !is_doc(piece)));
        gap.blank_line |= paragraph.is_some();
    }

    /// The lead of the token that follows a gap.
    fn close(&self, Gap { comments, blank_line }: Gap, next: &Token) -> String {
        let Some(rest) = next.lead.strip_prefix('\n') else {
            let line_break = if comments.is_empty() { "" } else { "\n" };
            return comments + line_break + &next.lead;
        };
        let is_first =
            comments.is_empty() && self.tokens.last().is_none_or(|t| t.kind == Kind::Open);
        let is_last = matches!(next.kind, Kind::Close | Kind::End);
        let spaced = (blank_line || rest.starts_with('\n')) && !is_first && !is_last;
        comments + if spaced { "\n\n" } else { "\n" } + rest.trim_start_matches('\n')
    }

    pub fn finish(mut self) -> Result<Vec<Token>> {
        link(&mut self.tokens)?;
        Ok(self.tokens)
    }
}
