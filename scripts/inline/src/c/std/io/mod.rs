//! The standard streams, and the part of `std::io` that solutions use on them.

mod error;
mod read;
mod stdio;
mod write;

pub use error::{Error, ErrorKind, Result};
pub use read::{read_to_string, BufRead, BufReader, Lines, Read};
pub(crate) use stdio::flush_stdout;
pub use stdio::{eprint, print, stderr, stdin, stdout};
pub use stdio::{Stderr, Stdin, StdinLock, Stdout, StdoutLock};
pub use write::{sink, BufWriter, Sink, Write};

pub mod prelude {
    pub use super::{BufRead, Read, Write};
}

/// The size of every buffer.
const BUFFER: usize = 8 << 10;
