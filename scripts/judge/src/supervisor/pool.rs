//! One command, run from any number of threads at once.

use std::fs;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::handle::copy_environment;
use super::serve::FOLDER;
use super::{scratch, Handle, Limits, Outcome};
use crate::error::{check_interrupt, Result};

/// Where a launcher may leave a number of kilobytes, beside the folder in which it runs.
const CHARGE: &str = "judge-charge";

/// What one run is given.
#[derive(Default, Clone, Copy)]
pub struct Call<'a> {
    /// They follow those of the command.
    pub arguments: &'a [u64],
    pub input: &'a [u8],
    /// The names and contents of files in its folder, which is otherwise empty.
    pub files: &'a [(&'a str, &'a [u8])],
}

/// The supervisors of one command.
pub struct Pool {
    command: Command,
    limits: Limits,
    idle: Mutex<Vec<Handle>>,
}

impl Pool {
    /// Each run starts in a new folder, so any path in `command` must be absolute.
    pub fn new(command: Command, limits: Limits) -> Self {
        Self { command, limits, idle: Mutex::default() }
    }

    /// The same command under other limits.
    pub fn with_limits(&self, limits: Limits) -> Self {
        let mut command = Command::new(self.command.get_program());
        command.args(self.command.get_args());
        copy_environment(&self.command, &mut command);
        Self::new(command, limits)
    }

    /// Runs the command, and stops it if it writes more than `max_output` bytes.
    pub fn run(&self, call: Call, max_output: u64) -> Result<Outcome> {
        check_interrupt()?;
        let idle = self.idle().pop();
        let start = || Handle::start(&self.command, self.limits, self.limits.memory_mb);
        let mut handle = idle.map_or_else(start, Ok)?;
        let folder = handle.path(FOLDER);
        fs::create_dir(&folder).map_err(scratch::error)?;
        for (name, text) in call.files {
            fs::write(folder.join(name), text).map_err(scratch::error)?;
        }
        let mut outcome = handle.run(call.arguments, call.input, max_output, |_| {})?;
        if let Ok(charge) = fs::read_to_string(handle.path(CHARGE)) {
            outcome.charged_kb = charge.parse().unwrap_or_default();
            fs::remove_file(handle.path(CHARGE)).map_err(scratch::error)?;
        }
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
