//! A last line by which an earlier output can be told from the user's own work.

/// `text`, ending in a comment with its checksum.
pub fn seal(text: &str) -> String {
    let body = text.trim_end();
    format!("{body}\n// cargo inline {:08x}\n", tool::checksum(body))
}

/// Whether `text` came from [`seal`] and has not been edited since.
pub fn is_sealed(text: &str) -> bool {
    let text = text.trim_end();
    text.rsplit_once('\n').is_some_and(|(body, _)| seal(body).trim_end() == text)
}
