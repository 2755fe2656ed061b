//! The online judges whose rules we know.

use judge_data::Facts;

use crate::address::Address;

/// Where a problem is from. That decides how white space counts, and what slow languages get.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Boj,
    CodeUp,
    Other,
}

impl Site {
    /// The site that the link in `facts` leads to.
    pub fn of(facts: Option<&Facts>) -> Self {
        match facts.and_then(|facts| Address::parse(&facts.link).ok()).map(|page| page.site) {
            Some("boj") => Self::Boj,
            Some("codeup") => Self::CodeUp,
            _ => Self::Other,
        }
    }
}
