//! The clipboard.

#[cfg(not(windows))]
mod programs;
#[cfg(windows)]
mod windows;

use crate::error::{Error, Result};
#[cfg(not(windows))]
use programs as system;
#[cfg(windows)]
use windows as system;

pub fn copy(text: &str) -> Result<()> {
    system::copy(text).map_err(|reason| {
        Error::new(format!("cannot reach the clipboard: {reason}; `-o FILE` works without it"))
    })
}
