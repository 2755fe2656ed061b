//! Compresses an image into text for a C string. `loader.c` undoes each step.
//!
//! The scheme is LZ77 with variable-length numbers. An entropy coder would save a tenth more,
//! but take longer to unpack than most solutions take to run.

/// The shortest repeat worth referring to.
const MIN_REPEAT: usize = 3;
/// A distance is written as a 4-bit width and that many bits after a leading one.
const MAX_DISTANCE: usize = (1 << 16) - 1;
/// How many earlier places are tried for each repeat.
const TRIES: usize = 64;

/// `bytes` as runs of literals and repeats in turn, then the gaps between `pointers`.
pub fn pack(bytes: &[u8], pointers: &[usize]) -> String {
    let mut bits = Bits::default();
    let finder = Finder::new(bytes);
    let (mut written, mut at) = (0, 0);
    while at < bytes.len() {
        let repeat = finder.best(at);
        // A repeat is passed over when a better one starts at the next byte.
        if repeat.saving <= 0 || finder.best(at + 1).saving > repeat.saving {
            at += 1;
            continue;
        }
        bits.literals(&bytes[written..at]);
        bits.number(repeat.len - MIN_REPEAT);
        let width = repeat.distance.ilog2();
        bits.push(width as usize, 4);
        bits.push(repeat.distance, width);
        at += repeat.len;
        written = at;
    }
    bits.literals(&bytes[written..]);

    let mut previous = 0;
    for &pointer in pointers {
        bits.number(pointer - previous);
        previous = pointer + 8;
    }
    bits.into_text()
}

#[derive(Clone, Copy, Default)]
struct Repeat {
    len: usize,
    distance: usize,
    /// In bits, against writing it as literals.
    saving: i64,
}

struct Finder<'a> {
    bytes: &'a [u8],
    /// For each place, the last one before it that starts alike.
    earlier: Vec<Option<u32>>,
}

impl<'a> Finder<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        let mut last = vec![None; 1 << 16];
        let earlier = bytes.windows(MIN_REPEAT).zip(0..).map(|(start, at)| {
            let hash =
                u32::from_le_bytes([start[0], start[1], start[2], 0]).wrapping_mul(0x9e37_79b1);
            last[(hash >> 16) as usize].replace(at)
        });
        Self { bytes, earlier: earlier.collect() }
    }

    fn best(&self, at: usize) -> Repeat {
        let before = |at: &usize| Some((*self.earlier.get(*at)?)? as usize);
        let mut best = Repeat::default();
        for from in std::iter::successors(before(&at), before).take(TRIES) {
            let distance = at - from;
            if distance > MAX_DISTANCE || at + best.len == self.bytes.len() {
                break;
            }
            // Further back, only a longer repeat can be better.
            if self.bytes[from + best.len] != self.bytes[at + best.len] {
                continue;
            }
            let len = self.bytes[from..]
                .iter()
                .zip(&self.bytes[at..])
                .take_while(|(a, b)| a == b)
                .count();
            let Some(extra) = len.checked_sub(MIN_REPEAT) else { continue };
            // Its length, its distance, and the length of the next run of literals.
            let cost = (2 * (extra + 1).ilog2() + 1) + (4 + distance.ilog2()) + 3;
            let saving = 8 * len as i64 - i64::from(cost);
            if saving > best.saving {
                best = Repeat { len, distance, saving };
            }
        }
        best
    }
}

/// A stream of bits, lowest first.
#[derive(Default)]
struct Bits {
    words: Vec<u32>,
    pool: u64,
    pooled: u32,
}

impl Bits {
    /// Adds the low `count` bits of `value`, 32 at most.
    fn push(&mut self, value: usize, count: u32) {
        self.pool |= (value as u64 & ((1 << count) - 1)) << self.pooled;
        self.pooled += count;
        if self.pooled >= 32 {
            self.words.push(self.pool as u32);
            self.pool >>= 32;
            self.pooled -= 32;
        }
    }

    /// Elias gamma code of `value + 1`: its width in unary, then its bits.
    fn number(&mut self, value: usize) {
        let width = (value + 1).ilog2();
        self.push(1 << width, width + 1);
        self.push(value + 1, width);
    }

    fn literals(&mut self, bytes: &[u8]) {
        self.number(bytes.len());
        for &byte in bytes {
            self.push(byte.into(), 8);
        }
    }

    /// Five base-85 digits a word. They leave out `"`, `\` and the `?` of trigraphs.
    fn into_text(mut self) -> String {
        // The loader reads up to two words ahead.
        self.words.extend([self.pool as u32, 0]);
        let digits: Vec<char> = ('#'..).filter(|c| !matches!(c, '?' | '\\')).take(85).collect();
        let places = [4, 3, 2, 1, 0].map(|place| 85_u32.pow(place));
        let words = self.words.iter();
        words.flat_map(|word| places.map(|place| digits[(word / place % 85) as usize])).collect()
    }
}
