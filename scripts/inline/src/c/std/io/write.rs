//! Writing bytes and formatted text.

use super::{Error, ErrorKind, Result, BUFFER};
use core::fmt;
use heap::boxed::Box;
use heap::vec::Vec;

pub trait Write {
    fn write(&mut self, bytes: &[u8]) -> Result<usize>;
    fn flush(&mut self) -> Result<()>;

    fn write_all(&mut self, mut bytes: &[u8]) -> Result<()> {
        while !bytes.is_empty() {
            match self.write(bytes)? {
                0 => return Err(Error::fixed(ErrorKind::WriteZero, "the output is full")),
                count => bytes = &bytes[count..],
            }
        }
        Ok(())
    }

    fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Result<()> {
        let mut adapter = Adapter { inner: self, result: Ok(()) };
        let formatted = fmt::write(&mut adapter, text);
        assert!(formatted.is_ok() || adapter.result.is_err(), "a value could not be formatted");
        adapter.result
    }
}

/// Keeps the error that `fmt::Write` has no room for.
struct Adapter<W> {
    inner: W,
    result: Result<()>,
}

impl<W: Write> fmt::Write for Adapter<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.inner.write_all(text.as_bytes()).map_err(|error| {
            self.result = Err(error);
            fmt::Error
        })
    }
}

pub struct BufWriter<W: Write> {
    inner: W,
    buffer: Vec<u8>,
    capacity: usize,
}

impl<W: Write> BufWriter<W> {
    pub const fn new(inner: W) -> Self {
        Self::with_capacity(BUFFER, inner)
    }

    pub const fn with_capacity(capacity: usize, inner: W) -> Self {
        Self { inner, buffer: Vec::new(), capacity }
    }

    fn drain(&mut self) -> Result<()> {
        let result = self.inner.write_all(&self.buffer);
        self.buffer.clear();
        result
    }
}

impl<W: Write> Write for BufWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        if self.buffer.len() + bytes.len() > self.capacity {
            self.drain()?;
        }
        if bytes.len() >= self.capacity {
            self.inner.write(bytes)
        } else {
            self.buffer.write(bytes)
        }
    }

    fn flush(&mut self) -> Result<()> {
        self.drain()?;
        self.inner.flush()
    }
}

impl<W: Write> Drop for BufWriter<W> {
    fn drop(&mut self) {
        let _ = self.drain();
    }
}

impl Write for Vec<u8> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

pub struct Sink;

pub fn sink() -> Sink {
    Sink
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

macro_rules! forward {
    ($($pointer:ty),*) => {$(
        impl<W: Write + ?Sized> Write for $pointer {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                (**self).write(bytes)
            }

            fn flush(&mut self) -> Result<()> {
                (**self).flush()
            }
        }
    )*};
}

forward!(&mut W, Box<W>);
