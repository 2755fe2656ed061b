//! Many one-digit integers at once: most of the bytes of a large grid problem.

use super::Input;
use crate::Result;
use std::ops::RangeInclusive;

/// Bytes that are examined together.
const BLOCK: usize = 4096;
/// Added to a digit's value to make its code, whose high bit is then set.
const BIAS: u8 = 0x90;

impl Input<'_> {
    /// Fills `cells` with integers within `range`.
    ///
    /// The result is that of [`int_in`](Self::int_in) for each cell, and so are
    /// the errors, but integers of one digit are read many at a time. That adds about 4 KB
    /// to a submission, so prefer [`list`](Self::list) unless reading is most of the work.
    pub fn small_ints(&mut self, mut cells: &mut [i8], range: RangeInclusive<i8>) -> Result {
        let mut codes = [0; BLOCK];
        while !cells.is_empty() {
            let mut count = self.plain_block(cells, &range, &mut codes);
            if count == 0 {
                count = cells.len().min(16);
                for cell in &mut cells[..count] {
                    *cell = self.int_in(range.clone())?;
                }
            }
            cells = &mut cells[count..];
        }
        Ok(())
    }

    /// Reads the next block if it holds only plain blanks and one-digit integers
    /// within `range`. Returns the number of cells that it filled.
    fn plain_block(
        &mut self,
        cells: &mut [i8],
        range: &RangeInclusive<i8>,
        codes: &mut [u8; BLOCK],
    ) -> usize {
        // A value and its blank take two bytes or more, so all of these fit in `cells`.
        // The last cell is left to `int_in`, which keeps it as the token.
        let rest = &self.text.as_bytes()[self.end..];
        let bytes = &rest[..rest.len().min(BLOCK - 16).min(2 * cells.len() - 1)];
        let length = bytes.iter().rposition(|&byte| is_plain_blank(byte)).unwrap_or(0);
        if length == 0 || !is_plain_blank(bytes[0]) {
            return 0;
        }

        if !encode(&bytes[..=length], range, codes) {
            return 0;
        }
        let count = compact(codes, length, cells);
        if count > 0 {
            self.line += count_newlines(&bytes[..length]);
            self.end += length;
            self.start = self.end;
        }
        count
    }
}

/// Gives each byte after the first a code, which is 0 unless it is a digit, and says
/// whether all are plain. Without branches, the compiler does 16 bytes at a time.
fn encode(bytes: &[u8], range: &RangeInclusive<i8>, codes: &mut [u8]) -> bool {
    let (least, most) = (*range.start(), *range.end());
    let mut plain = true;
    for ((code, &before), &byte) in codes.iter_mut().zip(bytes).zip(&bytes[1..]) {
        let digit = byte.wrapping_sub(b'0') as i8;
        let value = if before == b'-' { digit.wrapping_neg() } else { digit };
        let is_value = byte.is_ascii_digit() & (least <= value) & (value <= most);
        // In ASCII, blanks come before the minus sign, and that before the digits.
        plain &= (is_value & (before < b'0'))
            | ((byte == b'-') & (before < b'-'))
            | (is_plain_blank(byte) & (before != b'-'));
        *code = if is_value { BIAS.wrapping_add_signed(value) } else { 0 };
    }
    plain
}

/// Writes the values among `codes[..length]` to `cells`, and counts them.
fn compact(codes: &mut [u8], length: usize, cells: &mut [i8]) -> usize {
    // Digits are never adjacent, so a pair of codes holds one at most.
    let mut pairs = [0; BLOCK / 2];
    for (merged, pair) in pairs.iter_mut().zip(codes[..length].chunks_exact(2)) {
        let both = u16::from_le_bytes(pair.try_into().unwrap_or_default());
        *merged = (both | both >> 8) as u8;
    }
    let mut count = 0;
    for eight in pairs[..length / 2 + 7].chunks_exact(8) {
        let mut word = u64::from_le_bytes(eight.try_into().unwrap_or_default());
        // The product gathers the high bit of each byte in the highest byte.
        let present = (word & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56;
        let (moves, values) = SQUEEZES[present as usize];
        for (mask, bits) in moves.into_iter().zip([8, 16, 32]) {
            word = (word & !mask) | (word & mask) >> bits;
        }
        codes[count..count + 8].copy_from_slice(&word.to_le_bytes());
        count += values;
    }
    for (cell, code) in cells.iter_mut().zip(&codes[..count]) {
        *cell = code.wrapping_sub(BIAS) as i8;
    }
    count
}

/// For each pattern of present bytes in a word: those to move down by one, then by two,
/// then by four bytes so as to close the gaps, and how many there are.
static SQUEEZES: [([u64; 3], usize); 256] = {
    let mut table = [([0; 3], 0); 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (present, byte) = (index / 8, index % 8);
        if present >> byte & 1 == 1 {
            let (mut moves, values) = table[present];
            let gaps = byte - values;
            moves[0] |= (0xFF * (gaps as u64 & 1)) << (8 * byte);
            moves[1] |= (0xFF * (gaps as u64 >> 1 & 1)) << (8 * (byte - gaps % 2));
            moves[2] |= (0xFF * (gaps as u64 >> 2)) << (8 * (byte - gaps % 4));
            table[present] = (moves, values + 1);
        }
        index += 1;
    }
    table
};

fn count_newlines(bytes: &[u8]) -> usize {
    // Sums of one byte let the compiler add 16 at a time.
    let in_part = |part: &[u8]| part.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    bytes.chunks(224).map(|part| usize::from(in_part(part))).sum()
}

#[inline]
fn is_plain_blank(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n') | (byte == b'\r')
}
