//! Reading bytes and lines.

use super::{Error, ErrorKind, Result, BUFFER};
use heap::boxed::Box;
use heap::string::String;
use heap::vec::Vec;

/// `Interrupted` is not retried: no signal handler is ever set that could cause it.
pub trait Read {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize>;

    fn read_to_end(&mut self, bytes: &mut Vec<u8>) -> Result<usize> {
        let start = bytes.len();
        let mut buffer = [0; BUFFER];
        loop {
            match self.read(&mut buffer)? {
                0 => return Ok(bytes.len() - start),
                count => bytes.extend_from_slice(&buffer[..count]),
            }
        }
    }

    fn read_to_string(&mut self, text: &mut String) -> Result<usize> {
        append(text, |bytes| self.read_to_end(bytes))
    }
}

pub trait BufRead: Read {
    fn fill_buf(&mut self) -> Result<&[u8]>;
    fn consume(&mut self, count: usize);

    fn read_until(&mut self, delimiter: u8, bytes: &mut Vec<u8>) -> Result<usize> {
        let start = bytes.len();
        loop {
            let ready = self.fill_buf()?;
            let found = ready.iter().position(|&byte| byte == delimiter);
            let count = found.map_or(ready.len(), |at| at + 1);
            bytes.extend_from_slice(&ready[..count]);
            self.consume(count);
            if found.is_some() || count == 0 {
                return Ok(bytes.len() - start);
            }
        }
    }

    fn read_line(&mut self, text: &mut String) -> Result<usize> {
        append(text, |bytes| self.read_until(b'\n', bytes))
    }

    fn lines(self) -> Lines<Self>
    where
        Self: Sized,
    {
        Lines(self)
    }
}

pub fn read_to_string(mut reader: impl Read) -> Result<String> {
    let mut text = String::new();
    reader.read_to_string(&mut text)?;
    Ok(text)
}

/// Adds what `read` gives to `text`, if it is UTF-8.
fn append(text: &mut String, read: impl FnOnce(&mut Vec<u8>) -> Result<usize>) -> Result<usize> {
    let mut bytes = Vec::new();
    let count = read(&mut bytes)?;
    let more = String::from_utf8(bytes)
        .map_err(|_| Error::fixed(ErrorKind::InvalidData, "the input is not UTF-8"))?;
    if text.capacity() == 0 {
        *text = more;
    } else {
        text.push_str(&more);
    }
    Ok(count)
}

pub struct Lines<R>(R);

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = String::new();
        let count = self.0.read_line(&mut line);
        if line.ends_with('\n') {
            line.truncate(line.len() - if line.ends_with("\r\n") { 2 } else { 1 });
        }
        count.map(|count| (count > 0).then_some(line)).transpose()
    }
}

pub struct BufReader<R> {
    inner: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
}

impl<R: Read> BufReader<R> {
    pub const fn new(inner: R) -> Self {
        Self { inner, buffer: Vec::new(), start: 0, end: 0 }
    }

    pub fn with_capacity(capacity: usize, inner: R) -> Self {
        Self { buffer: heap::vec![0; capacity], ..Self::new(inner) }
    }
}

impl<R: Read> Read for BufReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        if self.start == self.end && buffer.len() >= BUFFER {
            return self.inner.read(buffer);
        }
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl<R: Read> BufRead for BufReader<R> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        if self.start == self.end {
            if self.buffer.is_empty() {
                self.buffer = heap::vec![0; BUFFER];
            }
            (self.start, self.end) = (0, self.inner.read(&mut self.buffer)?);
        }
        Ok(&self.buffer[self.start..self.end])
    }

    fn consume(&mut self, count: usize) {
        self.start = self.end.min(self.start + count);
    }
}

impl Read for &[u8] {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let (head, rest) = self.split_at(buffer.len().min(self.len()));
        buffer[..head.len()].copy_from_slice(head);
        *self = rest;
        Ok(head.len())
    }
}

impl BufRead for &[u8] {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        Ok(self)
    }

    fn consume(&mut self, count: usize) {
        *self = &self[count..];
    }
}

macro_rules! forward {
    ($($pointer:ty),*) => {$(
        impl<R: Read + ?Sized> Read for $pointer {
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
                (**self).read(buffer)
            }
        }

        impl<R: BufRead + ?Sized> BufRead for $pointer {
            fn fill_buf(&mut self) -> Result<&[u8]> {
                (**self).fill_buf()
            }

            fn consume(&mut self, count: usize) {
                (**self).consume(count);
            }
        }
    )*};
}

forward!(&mut R, Box<R>);
