//! The judge's end of a supervisor.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tool::TempDir;

use super::serve::{FLAG, FOLDER, INPUT, OUTPUT};
use super::{scratch, Limits, Outcome};
use crate::error::{check_interrupt, Context, Error, Result};
use crate::platform;

/// A disk with less room than this after a run may have cut its output short.
const ROOM_AFTER_A_RUN: u64 = 32 << 10;

pub struct Handle {
    process: Child,
    /// How an error of the supervisor's begins.
    failure: String,
    folder: TempDir,
}

impl Handle {
    /// Starts a supervisor for `program`, which runs in [`FOLDER`] unless it names a folder.
    pub fn start(program: &Command, limits: Limits, stack_mb: u64) -> Result<Self> {
        let failure = format!("cannot run {}", program.get_program().display());
        let folder = scratch::folder("run")?;
        let mut command = Command::new(platform::own_executable().context(&failure)?);
        command.arg(FLAG).arg(limits.time.as_millis().to_string());
        command
            .args([limits.stretches.into(), limits.memory_mb, stack_mb].map(|it| it.to_string()));
        command.arg(folder.path().join(program.get_current_dir().unwrap_or(Path::new(FOLDER))));
        command.arg(program.get_program()).args(program.get_args());
        copy_environment(program, &mut command);
        platform::shield_from_interrupts(&mut command);
        command.current_dir(folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        Ok(Self { process: command.spawn().context(&failure)?, failure, folder })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Has the program run once. Meanwhile `tick` is called with the file of its output.
    pub fn run(
        &mut self,
        arguments: &[u64],
        input: &[u8],
        max_output: u64,
        mut tick: impl FnMut(&File),
    ) -> Result<Outcome> {
        fs::write(self.path(INPUT), input).map_err(scratch::error)?;
        let mut output = File::create_new(self.path(OUTPUT)).map_err(scratch::error)?;
        let arguments: String = arguments.iter().map(|number| format!(" {number}")).collect();
        let reply = self.ask(&format!("{max_output}{arguments}\n"), || tick(&output))?;
        let Some(mut outcome) = Outcome::decode(&reply).context(&self.failure)? else {
            return Err(Error::Machine(
                "not judged: this machine is too busy to give the program its CPU time; try again \
                 when it has less to do"
                    .to_owned(),
            ));
        };

        let mut read = || {
            output.rewind()?;
            outcome.output.reserve(output.metadata()?.len().min(max_output) as usize);
            (&output).take(max_output).read_to_end(&mut outcome.output)
        };
        read().map_err(scratch::error)?;
        // Each core does this before it frees any room, so a full disk is noticed by one of them.
        scratch::check_room(&self.path(INPUT), ROOM_AFTER_A_RUN)?;
        Ok(outcome)
    }

    /// New files are quicker than truncated ones, which ext4 writes to the disk on closing.
    pub fn remove_streams(&self) -> io::Result<()> {
        [INPUT, OUTPUT].into_iter().try_for_each(|name| fs::remove_file(self.path(name)))
    }

    /// Sends `request`, and returns the first line that is not a heartbeat.
    fn ask(&mut self, request: &str, mut tick: impl FnMut()) -> Result<String> {
        if let (Some(requests), Some(replies)) = (&mut self.process.stdin, &mut self.process.stdout)
        {
            requests.write_all(request.as_bytes()).context(&self.failure)?;
            for line in BufReader::new(replies).lines() {
                check_interrupt()?;
                match line.context(&self.failure)? {
                    line if line.is_empty() => tick(),
                    line => return Ok(line),
                }
            }
        }
        // A Ctrl-C can reach a supervisor in the moment before it is shielded.
        check_interrupt()?;
        Err("the process that watched it has gone").context(&self.failure)
    }
}

impl Drop for Handle {
    /// With its pipes closed, a supervisor kills its program and ends.
    fn drop(&mut self) {
        self.process.stdout = None;
        self.process.stdin = None;
        let _ = self.process.wait();
    }
}

/// Sets and removes the variables of `to` as those of `from` are.
pub fn copy_environment(from: &Command, to: &mut Command) {
    for (name, value) in from.get_envs() {
        match value {
            Some(value) => to.env(name, value),
            None => to.env_remove(name),
        };
    }
}
