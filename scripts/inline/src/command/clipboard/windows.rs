//! The clipboard of Windows, by its own calls. `clip.exe` garbles Hangul unless a byte order mark
//! comes first, and then it keeps the mark as text.

#![allow(unsafe_code)]

use std::ffi::c_void;
use std::time::Duration;
use std::{io, ptr, thread};

type Handle = *mut c_void;

const CF_UNICODETEXT: u32 = 13;
const GMEM_MOVEABLE: u32 = 2;
/// Another program may be looking at the clipboard for a moment.
const TRIES: usize = 20;

#[link(name = "kernel32")]
extern "system" {
    fn GlobalAlloc(flags: u32, bytes: usize) -> Handle;
    fn GlobalLock(memory: Handle) -> *mut u16;
    fn GlobalUnlock(memory: Handle) -> i32;
}

#[link(name = "user32")]
extern "system" {
    fn OpenClipboard(owner: Handle) -> i32;
    fn EmptyClipboard() -> i32;
    fn SetClipboardData(format: u32, memory: Handle) -> Handle;
    fn CloseClipboard() -> i32;
}

pub fn copy(text: &str) -> io::Result<()> {
    let memory = global_copy(&Vec::from_iter(text.encode_utf16().chain([0])))?;
    open()?;
    // SAFETY: the clipboard is open, and `memory` holds text that ends in a zero. The system owns
    // it from here on; after a failure it stays until this short-lived process ends.
    let done =
        unsafe { EmptyClipboard() != 0 && !SetClipboardData(CF_UNICODETEXT, memory).is_null() };
    let result = if done { Ok(()) } else { Err(io::Error::last_os_error()) };
    // SAFETY: the function has no preconditions.
    unsafe { CloseClipboard() };
    result
}

fn open() -> io::Result<()> {
    for _ in 0..TRIES {
        // SAFETY: the owner may be null.
        if unsafe { OpenClipboard(ptr::null_mut()) } != 0 {
            return Ok(());
        }
        thread::sleep(Duration::from_millis(25));
    }
    Err(io::Error::other("another program holds it"))
}

/// `units` in the kind of memory that the clipboard takes.
fn global_copy(units: &[u16]) -> io::Result<Handle> {
    // SAFETY: the block is as large as `units`, and is written only if it could be made and locked.
    unsafe {
        let memory = GlobalAlloc(GMEM_MOVEABLE, size_of_val(units));
        let start = GlobalLock(memory);
        if start.is_null() {
            return Err(io::Error::last_os_error());
        }
        start.copy_from_nonoverlapping(units.as_ptr(), units.len());
        GlobalUnlock(memory);
        Ok(memory)
    }
}
