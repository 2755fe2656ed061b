use crate::{Output, Result};
use std::fmt::Display;

/// Copying this many bytes is one instruction, where copying "as many as there
/// are" is a function call. What is copied in excess is overwritten next.
const BLOCK: usize = 16;

/// Line endings that are formatted once and printed many times, each time after
/// another beginning: the innermost loop of a large enumeration.
///
/// ```
/// use gridkit::Endings;
///
/// let answer = gridkit::run_on("", |_, out| {
///     let seats = Endings::new(1..=2);
///     ["A", "B"].iter().try_for_each(|row| seats.print_after(row, out))
/// });
/// assert_eq!(answer?, "A1\nA2\nB1\nB2\n");
/// # Ok::<(), gridkit::Error>(())
/// ```
pub struct Endings {
    /// The endings back to back, each with its newline, and a block to spare.
    bytes: Vec<u8>,
    lengths: Vec<usize>,
}

impl Endings {
    /// Formats each of `values`.
    pub fn new(values: impl IntoIterator<Item = impl Display>) -> Self {
        let (mut bytes, mut lengths) = (Vec::new(), Vec::new());
        for value in values {
            let ending = format!("{value}\n");
            bytes.extend_from_slice(ending.as_bytes());
            lengths.push(ending.len());
        }
        bytes.extend_from_slice(&[0; BLOCK]);
        Self { bytes, lengths }
    }

    /// Prints one line for each ending: `beginning`, then that ending.
    pub fn print_after(&self, beginning: impl Display, out: &mut Output) -> Result {
        let mut written = out.buffer.len();
        let mut beginning = beginning.to_string().into_bytes();
        let width = beginning.len();
        beginning.extend_from_slice(&[0; BLOCK]);

        out.buffer.resize(written + width * self.lengths.len() + self.bytes.len(), 0);
        let (buffer, mut endings) = (&mut out.buffer[..], &self.bytes[..]);
        for &length in &self.lengths {
            copy_at_least(width, &beginning, &mut buffer[written..]);
            copy_at_least(length, endings, &mut buffer[written + width..]);
            written += width + length;
            endings = &endings[length..];
        }
        out.buffer.truncate(written);
        out.flush_if_full()
    }
}

#[inline]
fn copy_at_least(length: usize, from: &[u8], to: &mut [u8]) {
    to[..BLOCK].copy_from_slice(&from[..BLOCK]);
    if length > BLOCK {
        to[..length].copy_from_slice(&from[..length]);
    }
}
