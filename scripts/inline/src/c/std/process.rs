//! How the program starts and ends.

use crate::{eprintln, io, sys};
use core::fmt::Debug;
use core::panic::PanicInfo;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExitCode(u8);

impl ExitCode {
    pub const SUCCESS: Self = Self(0);
    pub const FAILURE: Self = Self(1);
}

impl From<u8> for ExitCode {
    fn from(code: u8) -> Self {
        Self(code)
    }
}

/// What `main` may return.
pub trait Termination {
    fn report(self) -> ExitCode;
}

impl Termination for () {
    fn report(self) -> ExitCode {
        ExitCode::SUCCESS
    }
}

impl Termination for ExitCode {
    fn report(self) -> ExitCode {
        self
    }
}

impl<T: Termination, E: Debug> Termination for Result<T, E> {
    fn report(self) -> ExitCode {
        self.map(T::report).unwrap_or_else(|error| {
            eprintln!("Error: {error:?}");
            ExitCode::FAILURE
        })
    }
}

/// Called by the entry point that `cargo inline` adds to the submission.
pub fn run<T: Termination>(main: impl FnOnce() -> T) -> ! {
    exit(main().report().0.into())
}

pub fn exit(code: i32) -> ! {
    io::flush_stdout();
    sys::exit(code)
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    eprintln!("{info}");
    exit(101)
}
