//! A last line by which an earlier output can be told from the user's own work.

/// `text`, ending in a comment with its checksum.
pub fn seal(text: &str) -> String {
    let body = text.trim_end();
    // FNV-1a. It has to notice an edit, not withstand one.
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{body}\n// cargo inline {:08x}\n", body.bytes().fold(0x811c_9dc5, step))
}

/// Whether `text` came from [`seal`] and has not been edited since.
pub fn is_sealed(text: &str) -> bool {
    let text = text.trim_end();
    text.rsplit_once('\n').is_some_and(|(body, _)| seal(body).trim_end() == text)
}
