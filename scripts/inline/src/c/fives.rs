//! Makes the float parser's table compressible. It would take a fifth of a judge's limit.
//!
//! The table holds the top 128 bits of each power of five, which look random but nearly follow
//! from the power before. So only the difference from that guess is stored. Nothing is lost
//! whatever the bytes are: if a later Rust changes the table, the files merely grow.

use std::ops::Range;

/// The entry for 5⁻³⁴².
const FIRST: u128 = 0xeef453d6923bd65a_113faa2906a13b3f;
const ENTRIES: usize = 651;
const ENTRY: usize = 16;

/// Replaces each entry after the first with its difference. The range runs from the start of the
/// first entry to the start of the last.
pub fn subtract_guesses(image: &mut [u8]) -> Range<usize> {
    let first = to_bytes(FIRST);
    let Some(start) = image.windows(ENTRY * ENTRIES).position(|table| table.starts_with(&first))
    else {
        return 0..0;
    };
    let last = start + ENTRY * (ENTRIES - 1);
    let mut previous = FIRST;
    for bytes in image[start + ENTRY..last + ENTRY].chunks_exact_mut(ENTRY) {
        let entry = u128::from_le_bytes(bytes.try_into().expect("exact chunks")).rotate_left(64);
        let guess = previous / 8 * 5;
        let guess = if guess >> 127 == 0 { guess * 2 } else { guess };
        bytes.copy_from_slice(&to_bytes(entry.wrapping_sub(guess)));
        previous = entry;
    }
    start..last
}

/// The high half comes first.
fn to_bytes(entry: u128) -> [u8; ENTRY] {
    entry.rotate_left(64).to_le_bytes()
}
