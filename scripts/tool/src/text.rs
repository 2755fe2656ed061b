//! Text files as editors and shells save them.

/// Turns a file's bytes into UTF-8 with `\n` line ends: drops a byte order mark, converts UTF-16
/// that starts with one, and replaces CRLF.
///
/// Bytes in any other encoding pass through, so the result is not always valid UTF-8.
///
/// ```
/// assert_eq!(tool::decode(b"\xFF\xFE7\0\r\0\n\0"), b"7\n");
/// ```
pub fn decode(bytes: &[u8]) -> Vec<u8> {
    let converted = match bytes {
        [0xFF, 0xFE, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        _ => None,
    };
    let bytes = converted.as_ref().map_or(bytes, String::as_bytes);
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    if !bytes.contains(&b'\r') {
        return bytes.to_vec();
    }
    let ends_a_line = |index: usize| bytes[index..].starts_with(b"\r\n");
    (0..bytes.len()).filter(|&index| !ends_a_line(index)).map(|index| bytes[index]).collect()
}

/// `None` unless all of `bytes` is UTF-16.
fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let pairs = bytes.chunks_exact(2);
    if !pairs.remainder().is_empty() {
        return None;
    }
    char::decode_utf16(pairs.map(|pair| unit([pair[0], pair[1]]))).map(Result::ok).collect()
}
