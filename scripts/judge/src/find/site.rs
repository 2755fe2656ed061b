//! The online judges whose rules we know.

/// Where a problem is from. That decides how white space counts, and what slow languages get.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Boj,
    CodeUp,
    Other,
}

impl Site {
    /// The site whose crates are in `crates/{folder}`.
    pub fn named(folder: &str) -> Self {
        match folder {
            "boj" => Self::Boj,
            "codeup" => Self::CodeUp,
            _ => Self::Other,
        }
    }
}
