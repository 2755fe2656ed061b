//! Runs a program under limits.
//!
//! The judge does not start programs itself. On Linux a child's peak memory begins at its parent's
//! size, and the judge holds megabytes of cases. So each core gets a [`supervisor`]: a fresh, small
//! copy of this executable that runs the program on request. It also kills the program if the judge
//! goes away, whatever the reason. Input and output are files, as on the online judges.

mod outcome;
pub mod supervisor;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tool::TempDir;

use crate::error::{check_interrupt, Context, Error, Result};
use crate::platform;
pub use outcome::{Limit, Outcome};

/// The most output that is kept when no expected output suggests a bound.
pub const MAX_OUTPUT: u64 = 256 << 20;

/// What one run may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Peak memory, and also the size of the stack.
    pub memory_mb: u64,
}

impl Limits {
    pub fn memory_kb(self) -> u64 {
        self.memory_mb << 10
    }

    pub fn memory_bytes(self) -> u64 {
        self.memory_mb << 20
    }
}

/// Runs one program, from any number of threads at once.
pub struct Runner {
    command: Vec<OsString>,
    limits: Limits,
    idle: Mutex<Vec<Supervisor>>,
}

impl Runner {
    /// `command` is a program and its arguments. It runs in a scratch folder, so any path in it
    /// must be absolute.
    pub fn new(command: Vec<OsString>, limits: Limits) -> Self {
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
        let result = idle.map_or_else(|| self.start_supervisor(), Ok).and_then(|mut supervisor| {
            let outcome = supervisor.run(arguments, input, max_output)?;
            self.idle().push(supervisor);
            Ok(outcome)
        });
        match result {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Err(Error::Interrupted),
            _ => result.context(format!("cannot run {}", Path::new(&self.command[0]).display())),
        }
    }

    fn start_supervisor(&self) -> io::Result<Supervisor> {
        let folder = TempDir::new("run")?;
        let mut command = Command::new(own_executable()?);
        command.arg(supervisor::FLAG);
        command.arg(self.limits.time.as_millis().to_string());
        command.arg(self.limits.memory_mb.to_string());
        command.args(&self.command).current_dir(folder.path());
        platform::shield_from_interrupts(&mut command);
        let process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        Ok(Supervisor { process, folder })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Supervisor>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn own_executable() -> io::Result<std::path::PathBuf> {
    // This link stays good even if Cargo replaces the file while the judge runs.
    let link = Path::new("/proc/self/exe");
    if link.exists() {
        Ok(link.to_owned())
    } else {
        std::env::current_exe()
    }
}

/// The judge's end of a supervisor.
struct Supervisor {
    process: Child,
    folder: TempDir,
}

impl Supervisor {
    fn run(&mut self, arguments: &[u64], input: &[u8], max_output: u64) -> io::Result<Outcome> {
        let input_file = self.folder.path().join(supervisor::INPUT);
        let output_file = self.folder.path().join(supervisor::OUTPUT);
        fs::write(&input_file, input)?;
        let arguments: String = arguments.iter().map(|number| format!(" {number}")).collect();
        let mut outcome = Outcome::decode(&self.ask(&format!("{max_output}{arguments}\n"))?)?;

        let file = File::open(&output_file)?;
        outcome.output.reserve(file.metadata()?.len().min(max_output) as usize);
        file.take(max_output).read_to_end(&mut outcome.output)?;
        // New files are quicker than truncated ones, which ext4 writes to the disk on closing.
        fs::remove_file(input_file)?;
        fs::remove_file(output_file)?;
        Ok(outcome)
    }

    /// Sends `request`, and returns the first line that is not a heartbeat.
    fn ask(&mut self, request: &str) -> io::Result<String> {
        if let (Some(requests), Some(replies)) = (&mut self.process.stdin, &mut self.process.stdout)
        {
            requests.write_all(request.as_bytes())?;
            for line in BufReader::new(replies).lines() {
                let line = line?;
                if platform::interrupted() {
                    return Err(io::ErrorKind::Interrupted.into());
                } else if !line.is_empty() {
                    return Ok(line);
                }
            }
        }
        Err(io::Error::other("the process that watched it has gone"))
    }
}

impl Drop for Supervisor {
    /// With its pipes closed, a supervisor kills its program and ends.
    fn drop(&mut self) {
        self.process.stdout = None;
        self.process.stdin = None;
        let _ = self.process.wait();
    }
}
