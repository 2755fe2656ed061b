//! `io::Error`, as a kind and a text.

use core::fmt;
use heap::borrow::Cow;
use heap::boxed::Box;
use heap::string::ToString;

pub type Result<T> = core::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    BrokenPipe,
    Interrupted,
    InvalidData,
    InvalidInput,
    Other,
    UnexpectedEof,
    WriteZero,
}

pub struct Error {
    kind: ErrorKind,
    message: Cow<'static, str>,
}

type Cause = Box<dyn core::error::Error + Send + Sync>;

impl Error {
    pub fn new(kind: ErrorKind, cause: impl Into<Cause>) -> Self {
        Self { kind, message: cause.into().to_string().into() }
    }

    pub fn other(cause: impl Into<Cause>) -> Self {
        Self::new(ErrorKind::Other, cause)
    }

    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(super) fn fixed(kind: ErrorKind, message: &'static str) -> Self {
        Self { kind, message: message.into() }
    }

    pub(super) fn from_errno(errno: i32) -> Self {
        let kind = match errno {
            4 => ErrorKind::Interrupted,
            32 => ErrorKind::BrokenPipe,
            _ => ErrorKind::Other,
        };
        Self { kind, message: heap::format!("os error {errno}").into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

// Not derived: quoting a string would bring in kilobytes of Unicode tables.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind)
    }
}

impl core::error::Error for Error {}
