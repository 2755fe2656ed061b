//! Runs a program, or a compiler, under limits.
//!
//! The judge does not start programs itself. On Linux a child's peak memory begins at its parent's
//! size, and the judge holds megabytes of cases. So each core gets a [`supervisor`]: a fresh, small
//! copy of this executable that runs the program on request. It also kills the program if the judge
//! goes away, whatever the reason. Input and output are files, as on the online judges.

mod clock;
mod handle;
mod outcome;
pub mod scratch;
pub mod supervisor;

use std::fs;
use std::io::Read;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::error::{check_interrupt, Result};
use handle::Handle;
pub use outcome::{Limit, Limits, Outcome};

/// The most output that is kept when no expected output suggests a bound.
pub const MAX_OUTPUT: u64 = 256 << 20;

/// Not the memory limit, as for a program: each thread of a linker would reserve as much.
const TOOL_STACK_MB: u64 = 64;
const TOOL_MEMORY_MB: u64 = 4096;

/// Runs one program, from any number of threads at once.
pub struct Runner {
    command: Command,
    limits: Limits,
    idle: Mutex<Vec<Handle>>,
}

impl Runner {
    /// Each run starts in an empty folder, so any path in `command` must be absolute.
    pub fn new(command: Command, limits: Limits) -> Self {
        Self { command, limits, idle: Mutex::default() }
    }

    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// Runs the program on `input`, and stops it if it writes more than `max_output` bytes.
    pub fn run(&self, input: &[u8], max_output: u64) -> Result<Outcome> {
        self.run_with(&[], input, max_output)
    }

    /// Like [`Self::run`], with `arguments` added to the command.
    pub fn run_with(&self, arguments: &[u64], input: &[u8], max_output: u64) -> Result<Outcome> {
        check_interrupt()?;
        let idle = self.idle().pop();
        let start = || Handle::start(&self.command, self.limits, self.limits.memory_mb);
        let mut handle = idle.map_or_else(start, Ok)?;
        let folder = handle.path(supervisor::FOLDER);
        fs::create_dir(&folder).map_err(scratch::error)?;
        let outcome = handle.run(arguments, input, max_output, |_| {})?;
        // Where something cannot be removed, the next run gets a new supervisor.
        if handle.remove_streams().and_then(|()| fs::remove_dir_all(folder)).is_ok() {
            self.idle().push(handle);
        }
        Ok(outcome)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Handle>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Runs a build tool once, in the folder that `command` names. Every few milliseconds, `watch` gets
/// what is new in its output.
pub fn run_tool(
    command: &Command,
    time: Duration,
    mut watch: impl FnMut(&[u8]),
) -> Result<Outcome> {
    check_interrupt()?;
    let limits = Limits { time, memory_mb: TOOL_MEMORY_MB };
    Handle::start(command, limits, TOOL_STACK_MB)?.run(&[], &[], MAX_OUTPUT, |mut output| {
        let mut news = Vec::new();
        if output.read_to_end(&mut news).is_ok() {
            watch(&news);
        }
    })
}
