//! The library's indentation, once its files have become nested modules.

use std::collections::BTreeMap;

use crate::tokens::{scopes, Token};

/// The columns of one level in the library's source.
const LEVEL: usize = 4;

/// Indents each line by the modules around it. With tabs, that takes less room than the source did.
pub fn indent(tokens: &mut [Token]) {
    let scopes = scopes(tokens);
    let closes_module = |at: usize| {
        scopes.get(at + 1).map_or(0, |next| next.modules.len()) < scopes[at].modules.len()
    };
    let line_starts: Vec<(usize, usize)> = (0..tokens.len())
        .filter(|&at| !scopes[at].quoted)
        .filter_map(|at| Some((at, columns(&tokens[at].lead)?)))
        .collect();

    // A module that was written in its parent's file is indented already.
    let mut margins = BTreeMap::new();
    for &(at, columns) in line_starts.iter().filter(|(at, _)| !closes_module(*at)) {
        let margin = margins.entry(&scopes[at].modules).or_insert(columns);
        *margin = columns.min(*margin);
    }
    for (at, columns) in line_starts {
        let modules = &scopes[at].modules;
        let (depth, inner) = if closes_module(at) {
            (modules.len() - 1, 0)
        } else {
            (modules.len(), columns - margins[modules])
        };
        let lead = &mut tokens[at].lead;
        lead.truncate(lead.trim_end_matches([' ', '\t']).len());
        *lead += &("\t".repeat(depth + inner / LEVEL) + &" ".repeat(inner % LEVEL));
    }
}

/// How far a token with this `lead` is indented, if it is the first thing on its line.
fn columns(lead: &str) -> Option<usize> {
    let width = |c| match c {
        ' ' => Some(1),
        '\t' => Some(LEVEL),
        _ => None,
    };
    lead.rsplit_once('\n')?.1.chars().map(width).sum()
}
