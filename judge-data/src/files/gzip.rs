//! Reads gzip files (RFC 1952 and 1951), in which large cases are often kept.

use super::{MAX_BYTES, TOO_LARGE};
use std::sync::Mutex;

const MAX_CODE_BITS: usize = 15;
const CODE_LENGTH_ORDER: [usize; 19] =
    [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const DAMAGED: &str = "the gzip data is damaged";

type Result<T> = std::result::Result<T, &'static str>;

/// The contents of a gzip file.
pub fn decompress(file: &[u8]) -> Result<Vec<u8>> {
    // One at a time, or every core could be holding a file that is about to pass the cap.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();

    let mut bits = Bits { bytes: file, at: 0 };
    let mut out = Vec::new();
    loop {
        skip_header(&mut bits)?;
        let start = out.len();
        while !block(&mut bits, &mut out)? {}
        bits.align();
        if bits.take(32)? != crc32(&out[start..]) as usize {
            return Err(DAMAGED);
        }
        bits.take(32)?; // The length, which the checksum has vouched for.
        if bits.at / 8 == file.len() {
            return Ok(out);
        }
    }
}

fn skip_header(bits: &mut Bits) -> Result<()> {
    if bits.take(24) != Ok(0x08_8B_1F) {
        return Err("expected gzip data, found something else");
    }
    let flags = bits.take(8)?;
    let [checksum, extra, name, comment] = [2, 4, 8, 16].map(|flag| flags & flag != 0);
    bits.at += 6 * 8;
    if extra {
        bits.at += bits.take(16)? * 8;
    }
    for present in [name, comment] {
        while present && bits.take(8)? != 0 {}
    }
    if checksum {
        bits.take(16)?;
    }
    Ok(())
}

/// Appends one block to `out`, and tells whether it was the last.
fn block(bits: &mut Bits, out: &mut Vec<u8>) -> Result<bool> {
    let last = bits.take(1)? == 1;
    match bits.take(2)? {
        0 => {
            bits.align();
            for _ in 0..bits.take(32)? & 0xFFFF {
                push(out, bits.take(8)? as u8)?;
            }
        }
        1 => {
            let lengths = [&[8; 144][..], &[9; 112], &[7; 24], &[8; 8]].concat();
            expand(bits, &Code::new(&lengths), &Code::new(&[5; 30]), out)?;
        }
        2 => {
            let (symbols, distances) = read_codes(bits)?;
            expand(bits, &symbols, &distances, out)?;
        }
        _ => return Err(DAMAGED),
    }
    Ok(last)
}

fn read_codes(bits: &mut Bits) -> Result<(Code, Code)> {
    let (symbols, distances) = (bits.take(5)? + 257, bits.take(5)? + 1);
    let mut code_lengths = [0; 19];
    for &index in &CODE_LENGTH_ORDER[..bits.take(4)? + 4] {
        code_lengths[index] = bits.take(3)?;
    }
    let code = Code::new(&code_lengths);
    let mut lengths = Vec::new();
    while lengths.len() < symbols + distances {
        let (length, times) = match code.read(bits)? {
            16 => (*lengths.last().ok_or(DAMAGED)?, bits.take(2)? + 3),
            17 => (0, bits.take(3)? + 3),
            18 => (0, bits.take(7)? + 11),
            length => (length, 1),
        };
        lengths.resize(lengths.len() + times, length);
    }
    Ok((Code::new(&lengths[..symbols]), Code::new(&lengths[symbols..][..distances])))
}

fn expand(bits: &mut Bits, symbols: &Code, distances: &Code, out: &mut Vec<u8>) -> Result<()> {
    loop {
        let length = match symbols.read(bits)? {
            byte @ 0..=255 => {
                push(out, byte as u8)?;
                continue;
            }
            256 => return Ok(()),
            symbol @ 257..=284 => 3 + bits.take_scaled(symbol - 257, 4)?,
            285 => 258,
            _ => return Err(DAMAGED),
        };
        let symbol = distances.read(bits)?;
        let from = out.len().checked_sub(1 + bits.take_scaled(symbol, 2)?).ok_or(DAMAGED)?;
        // Byte by byte, since the source may run into what is being written.
        for index in from..from + length {
            push(out, out[index])?;
        }
    }
}

/// Stops before the byte that would double the room taken.
fn push(out: &mut Vec<u8>, byte: u8) -> Result<()> {
    if out.len() == MAX_BYTES {
        return Err(TOO_LARGE);
    }
    out.push(byte);
    Ok(())
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    let table: [u32; 256] = std::array::from_fn(|byte| (0..8).fold(byte as u32, shift));
    !bytes.iter().fold(!0, |crc, &byte| table[usize::from(crc as u8 ^ byte)] ^ (crc >> 8))
}

struct Bits<'a> {
    bytes: &'a [u8],
    /// Counted in bits.
    at: usize,
}

impl Bits<'_> {
    fn take(&mut self, count: usize) -> Result<usize> {
        let mut value = 0;
        for place in 0..count {
            let byte = self.bytes.get(self.at / 8).ok_or("the gzip data ends early")?;
            value |= usize::from(byte >> (self.at % 8) & 1) << place;
            self.at += 1;
        }
        Ok(value)
    }

    /// The value of a length or distance symbol. Each `group` of symbols takes one more extra bit.
    fn take_scaled(&mut self, symbol: usize, group: usize) -> Result<usize> {
        let Some(extra) = (symbol / group).checked_sub(1) else { return Ok(symbol) };
        Ok(((group + symbol % group) << extra) + self.take(extra)?)
    }

    fn align(&mut self) {
        self.at = self.at.next_multiple_of(8);
    }
}

/// A canonical Huffman code: for each length, its symbols in order.
struct Code([Vec<usize>; MAX_CODE_BITS + 1]);

impl Code {
    fn new(lengths: &[usize]) -> Self {
        let mut by_length: [Vec<usize>; MAX_CODE_BITS + 1] = Default::default();
        for (symbol, &length) in lengths.iter().enumerate() {
            by_length[length].push(symbol);
        }
        Self(by_length)
    }

    fn read(&self, bits: &mut Bits) -> Result<usize> {
        // The codes of one length are consecutive, and follow those of the length before.
        let mut index = 0;
        for symbols in &self.0[1..] {
            index = index * 2 + bits.take(1)?;
            match symbols.get(index) {
                Some(&symbol) => return Ok(symbol),
                None => index -= symbols.len(),
            }
        }
        Err(DAMAGED)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_kind_of_block_takes_room_past_the_cap() {
        // One byte stored, one byte coded, and a repeat of the byte before.
        for bytes in [&[1, 1, 0, 0xFE, 0xFF, b'a'][..], &[0x4B, 4, 0], &[3, 2, 0]] {
            let mut roomy = vec![b'a'];
            assert_eq!(block(&mut Bits { bytes, at: 0 }, &mut roomy), Ok(true));
            let mut full = vec![0; MAX_BYTES];
            assert_eq!(block(&mut Bits { bytes, at: 0 }, &mut full), Err(TOO_LARGE));
            assert_eq!(full.capacity(), MAX_BYTES);
        }
    }
}
