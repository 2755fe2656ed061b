//! UTF-16 with a byte order mark, which is what PowerShell's `>` writes.

use std::io::{self, ErrorKind, Read};

/// Turns UTF-16 that begins with its mark into UTF-8, and passes all else on as it is.
pub(super) struct AsUtf8<R> {
    source: R,
    encoding: Encoding,
    /// Bytes that are not a whole character yet.
    pending: Vec<u8>,
    /// Bytes for the caller.
    ready: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Unknown,
    Other,
    Utf16(fn([u8; 2]) -> u16),
}

impl<R: Read> AsUtf8<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source, encoding: Encoding::Unknown, pending: Vec::new(), ready: Vec::new() }
    }

    /// Moves what it can from `pending` to `ready`.
    fn convert(&mut self, ended: bool) -> io::Result<()> {
        if let Encoding::Unknown = self.encoding {
            self.encoding = match self.pending[..] {
                [0xFF, 0xFE, ..] => Encoding::Utf16(u16::from_le_bytes),
                [0xFE, 0xFF, ..] => Encoding::Utf16(u16::from_be_bytes),
                [0xFE | 0xFF] if !ended => return Ok(()),
                _ => Encoding::Other,
            };
        }
        let Encoding::Utf16(unit) = self.encoding else {
            self.ready.append(&mut self.pending);
            return Ok(());
        };
        let units = self.pending.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
        self.pending.drain(..2 * text.encode_utf16().count());
        self.ready.extend(text.bytes());
        // No character takes more than four bytes.
        let stuck = self.pending.len() >= 4 || (ended && !self.pending.is_empty());
        if stuck && self.ready.is_empty() {
            return Err(io::Error::new(ErrorKind::InvalidData, "broken UTF-16"));
        }
        Ok(())
    }
}

impl<R: Read> Read for AsUtf8<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut ended = false;
        while self.ready.is_empty() && !ended {
            let count = self.source.read(buffer)?;
            if let Encoding::Other = self.encoding {
                return Ok(count);
            }
            ended = count == 0;
            self.pending.extend_from_slice(&buffer[..count]);
            self.convert(ended)?;
        }
        let count = self.ready.len().min(buffer.len());
        buffer[..count].copy_from_slice(&self.ready[..count]);
        self.ready.drain(..count);
        Ok(count)
    }
}
