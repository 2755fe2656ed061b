//! Many one-digit integers at once: most of the bytes of a large grid problem.

use super::Input;
use crate::Result;
use std::ops::RangeInclusive;

/// Bytes that are examined together.
const BLOCK: usize = 2048;

impl Input<'_> {
    /// Fills `cells` with integers within `range`.
    ///
    /// The result is that of [`int_in`](Self::int_in) for each cell, and so are
    /// the errors, but integers of one digit are read some twenty times faster.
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
        codes: &mut [i8; BLOCK],
    ) -> usize {
        // A value and its blank take two bytes or more, so all of these fit in `cells`.
        // The last cell is left to `int_in`, which keeps it as the token.
        let end = self.end.min(self.start + BLOCK.min(2 * cells.len() - 1));
        let bytes = &self.buffer[self.start..end];
        let length = bytes.iter().rposition(|&byte| is_plain_blank(byte)).unwrap_or(0);
        if length == 0 || !is_plain_blank(bytes[0]) {
            return 0;
        }

        // Each byte is judged by the one before it. Without branches, the compiler
        // does sixteen at a time. A digit's code is its value plus 10; others get 0.
        let (least, most) = (*range.start(), *range.end());
        let (mut plain, mut newlines) = (true, 0);
        for ((code, &before), &byte) in codes.iter_mut().zip(bytes).zip(&bytes[1..=length]) {
            let digit = byte.wrapping_sub(b'0') as i8;
            let value = if before == b'-' { digit.wrapping_neg() } else { digit };
            let is_value = byte.is_ascii_digit() & (least <= value) & (value <= most);
            plain &= (is_value & (before < b'0'))
                | ((byte == b'-') & (before < b'-'))
                | (is_plain_blank(byte) & (before != b'-'));
            newlines += u16::from(before == b'\n');
            *code = if is_value { value + 10 } else { 0 };
        }
        if !plain {
            return 0;
        }

        // Two digits are never adjacent, so a pair of codes holds one value at most.
        let mut count = 0;
        for pair in codes[..length].chunks_exact(2) {
            let code = pair[0] | pair[1];
            cells[count] = code - 10;
            count += usize::from(code != 0);
        }
        if count > 0 {
            self.start += length;
            self.line_number += usize::from(newlines);
        }
        count
    }
}

#[inline]
fn is_plain_blank(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n') | (byte == b'\r') | (byte == b'\t')
}
