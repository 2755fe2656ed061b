//! Changes to tokens, gathered in any order and made at once.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::error::Result;
use crate::tokens::{Token, Writer};

/// Changes to tokens, by position.
#[derive(Default)]
pub struct Edits {
    /// The end of the tokens to replace, and their replacement.
    replaced: BTreeMap<usize, (usize, String)>,
    /// Code to add before a token and its comments.
    added: BTreeMap<usize, String>,
}

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, code: impl Into<String>) {
        self.replaced.insert(range.start, (range.end, code.into()));
    }

    pub fn add(&mut self, at: usize, code: &str) {
        self.added.entry(at).or_default().push_str(code);
    }

    pub fn apply(self, tokens: &[Token]) -> Result<Vec<Token>> {
        let mut out = Writer::default();
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            if let Some(code) = self.added.get(&at) {
                out.write(code, &token.place)?;
            }
            if let Some((end, code)) = self.replaced.get(&at) {
                out.write_over(token, code)?;
                at = *end;
            } else {
                out.push(token.clone());
                at += 1;
            }
        }
        out.finish()
    }
}
