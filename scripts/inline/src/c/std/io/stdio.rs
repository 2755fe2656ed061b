//! Standard input, output and error.

use super::{BufRead, BufReader, BufWriter, Error, Lines, Read, Result, Write};
use crate::sys::{self, Global};
use core::cell::{RefCell, RefMut};
use core::fmt::Arguments;
use core::marker::PhantomData;
use heap::string::String;

static STDIN: Global<BufReader<Descriptor>> = Global(RefCell::new(BufReader::new(Descriptor(0))));
static STDOUT: Global<BufWriter<Descriptor>> = Global(RefCell::new(BufWriter::new(Descriptor(1))));

struct Descriptor(i32);

impl Read for Descriptor {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        // Whoever writes the input may be waiting for our last line.
        flush_stdout();
        sys::read(self.0, buffer).map_err(Error::from_errno)
    }
}

impl Write for Descriptor {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        sys::write(self.0, bytes).map_err(Error::from_errno)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

pub struct Stdin;

pub fn stdin() -> Stdin {
    Stdin
}

impl Stdin {
    pub fn lock(&self) -> StdinLock<'static> {
        StdinLock(STDIN.0.borrow_mut())
    }

    pub fn read_line(&self, text: &mut String) -> Result<usize> {
        self.lock().read_line(text)
    }

    pub fn lines(self) -> Lines<StdinLock<'static>> {
        self.lock().lines()
    }
}

impl Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.lock().read(buffer)
    }
}

pub struct StdinLock<'a>(RefMut<'a, BufReader<Descriptor>>);

impl Read for StdinLock<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        self.0.read(buffer)
    }
}

impl BufRead for StdinLock<'_> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        self.0.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.0.consume(count);
    }
}

/// It holds no lock: one thread may lock standard output any number of times.
pub struct StdoutLock<'a>(PhantomData<&'a ()>);

pub struct Stdout;

pub fn stdout() -> Stdout {
    Stdout
}

impl Stdout {
    pub fn lock(&self) -> StdoutLock<'static> {
        StdoutLock(PhantomData)
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        STDOUT.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        STDOUT.0.borrow_mut().flush()
    }
}

impl Write for StdoutLock<'_> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        Stdout.write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        Stdout.flush()
    }
}

pub struct Stderr;

pub fn stderr() -> Stderr {
    Stderr
}

impl Stderr {
    pub fn lock(&self) -> Self {
        Self
    }
}

impl Write for Stderr {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        // On a terminal, a message then follows the output that came before it.
        flush_stdout();
        Descriptor(2).write(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        Ok(())
    }
}

/// Never panics, even when a panic came in the middle of a write.
pub fn flush_stdout() {
    if let Ok(mut stdout) = STDOUT.0.try_borrow_mut() {
        let _ = stdout.flush();
    }
}

pub fn print(text: Arguments<'_>, end: &str) {
    if let Err(error) = Stdout.write_fmt(text).and_then(|()| Stdout.write_all(end.as_bytes())) {
        panic!("cannot print: {error}");
    }
}

pub fn eprint(text: Arguments<'_>, end: &str) {
    let _ = Stderr.write_fmt(text).and_then(|()| Stderr.write_all(end.as_bytes()));
}
