//! Runs a command under limits: a judged program, or a compiler.
//!
//! The judge does not start programs itself. On Linux a child's peak memory begins at its parent's
//! size, and the judge holds megabytes of cases. So each core gets a supervisor: a fresh, small copy
//! of this executable that runs the program on request. It also kills the program if the judge goes
//! away, whatever the reason. Input and output are files, as on the online judges.

mod clock;
mod handle;
mod outcome;
mod pace;
mod pool;
pub mod scratch;
mod serve;

use std::io::Read;
use std::process::Command;
use std::time::Duration;

use crate::error::{check_interrupt, Result};
use handle::Handle;
pub use outcome::{Limit, Limits, Outcome};
pub use pool::{Call, Pool};
pub use serve::{serve, FLAG, MAX_FILES_MB};

/// The most output that is kept when no expected output suggests a bound.
pub const MAX_OUTPUT: u64 = 256 << 20;

/// Not the memory limit, as for a program: each thread of a linker would reserve as much.
const TOOL_STACK_MB: u64 = 64;
const TOOL_MEMORY_MB: u64 = 4096;
/// An array with one initial value can make an executable as large as the array.
const TOOL_FILE_BYTES: u64 = 4 << 30;

/// Runs a build tool once, in the folder that `command` names. Every few milliseconds, `watch` gets
/// what is new in its output.
pub fn run_tool(
    command: &Command,
    time: Duration,
    mut watch: impl FnMut(&[u8]),
) -> Result<Outcome> {
    check_interrupt()?;
    let mut handle = Handle::start(command, Limits::exact(time, TOOL_MEMORY_MB), TOOL_STACK_MB)?;
    handle.run(&[], &[], TOOL_FILE_BYTES, |mut output| {
        let mut news = Vec::new();
        if output.read_to_end(&mut news).is_ok() {
            watch(&news);
        }
    })
}
