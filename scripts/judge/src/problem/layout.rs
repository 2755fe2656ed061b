//! Pasted text, laid out as a judge would have it.

use judge_data::CaseData;

use crate::find::Entry;

/// Web pages put this where they show a space.
const NO_BREAK_SPACE: char = '\u{A0}';

/// What mends the cases of `entry`, as far as that is safe.
///
/// Only a model knows which spaces and blank lines are data, and reprints an input. A known
/// problem without one gets plain spaces and a final line break. For an unknown one, even those may
/// be data.
pub fn mender(entry: &Entry) -> impl Fn(CaseData) -> CaseData + Send + Sync + 'static {
    let (model, is_known) = (entry.model, entry.facts.is_some());
    move |CaseData { mut input, mut expected }| {
        if is_known || model.is_some() {
            input = with_plain_spaces(input);
            if input.last().is_some_and(|&last| last != b'\n') {
                input.push(b'\n');
            }
        }
        if let Some(tidy) = model.and_then(|it| it.tidy(std::str::from_utf8(&input).ok()?).ok()) {
            input = tidy.into_bytes();
        }
        // A right program may print one that it has read.
        if !has_no_break_space(&input) {
            expected = expected.map(with_plain_spaces);
        }
        CaseData { input, expected }
    }
}

/// In a legacy encoding, the same bytes are a letter.
fn has_no_break_space(bytes: &[u8]) -> bool {
    std::str::from_utf8(bytes).is_ok_and(|text| text.contains(NO_BREAK_SPACE))
}

fn with_plain_spaces(bytes: Vec<u8>) -> Vec<u8> {
    if has_no_break_space(&bytes) {
        String::from_utf8_lossy(&bytes).replace(NO_BREAK_SPACE, " ").into_bytes()
    } else {
        bytes
    }
}

/// What stands between the white space of `text`.
pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}
