//! What a run may use, what happened in it, and the line in which a supervisor tells that.

use std::io;
use std::time::Duration;

use crate::json::Json;
use crate::platform::{Exit, Usage};

/// What one run may use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// Whether the time grows on a slow or busy machine.
    pub stretches: bool,
    /// Peak memory, and also the size of the stack.
    pub memory_mb: u64,
}

impl Limits {
    pub const fn exact(time: Duration, memory_mb: u64) -> Self {
        Self { time, stretches: false, memory_mb }
    }

    pub fn memory_kb(self) -> u64 {
        self.memory_mb << 10
    }

    pub fn memory_bytes(self) -> u64 {
        self.memory_mb << 20
    }
}

/// A limit for which a program is stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Limit {
    CpuTime,
    /// Time spent asleep, or waiting for anything but the CPU.
    WallTime,
    Memory,
    Output,
    /// The files in its folder.
    Files,
}

const LIMITS: [Limit; 5] =
    [Limit::CpuTime, Limit::WallTime, Limit::Memory, Limit::Output, Limit::Files];

/// What happened in one run.
#[derive(Debug, Clone)]
pub struct Outcome {
    pub exit: Exit,
    /// If this is set, `exit` tells only how the program was killed.
    pub stopped_for: Option<Limit>,
    pub usage: Usage,
    /// The factor by which its time limit grew.
    pub stretch: f64,
    /// Memory that the site counts, though the program did not touch it.
    pub charged_kb: u64,
    pub wall: Duration,
    pub output: Vec<u8>,
    /// The start and the end of standard error.
    pub stderr: String,
}

impl Outcome {
    /// One line that holds all but the output, or why the program could not be run. `None` stands
    /// for a run that was given up because the machine is busy.
    pub(super) fn encode(result: &io::Result<Option<Self>>) -> String {
        let outcome = match result {
            Ok(Some(outcome)) => outcome,
            Ok(None) => return Json::Null.to_string(),
            Err(error) => {
                return Json::object([("error", (*error.to_string()).into())]).to_string()
            }
        };
        let exit = match &outcome.exit {
            Exit::Status(status) => ("status", f64::from(*status).into()),
            Exit::Fault(name) => ("fault", name.as_str().into()),
            Exit::Crash(name) => ("crash", name.as_str().into()),
        };
        let fields = [
            exit,
            (
                "stopped_for",
                outcome.stopped_for.map(|limit| format!("{limit:?}")).as_deref().into(),
            ),
            ("cpu", outcome.usage.cpu.as_secs_f64().into()),
            ("memory_kb", outcome.usage.memory_kb.map(|kb| kb as f64).into()),
            ("stretch", outcome.stretch.into()),
            ("wall", outcome.wall.as_secs_f64().into()),
            ("stderr", outcome.stderr.as_str().into()),
        ];
        Json::object(fields).to_string()
    }

    pub(super) fn decode(line: &str) -> io::Result<Option<Self>> {
        let reply = Json::parse(line).map_err(io::Error::other)?;
        if matches!(reply, Json::Null) {
            return Ok(None);
        }
        let text = |name| reply[name].as_str().map(str::to_owned);
        let time = |name| Duration::from_secs_f64(reply[name].as_f64().unwrap_or_default());
        let exit = (reply["status"].as_f64().map(|status| Exit::Status(status as i32)))
            .or(text("fault").map(Exit::Fault))
            .or(text("crash").map(Exit::Crash))
            .ok_or_else(|| io::Error::other(text("error").unwrap_or_default()))?;
        let memory_kb = reply["memory_kb"].as_f64().map(|kb| kb as u64);
        Ok(Some(Self {
            exit,
            stopped_for: text("stopped_for")
                .and_then(|name| LIMITS.into_iter().find(|limit| format!("{limit:?}") == name)),
            usage: Usage { cpu: time("cpu"), memory_kb },
            stretch: reply["stretch"].as_f64().unwrap_or(1.0),
            charged_kb: 0,
            wall: time("wall"),
            output: Vec::new(),
            stderr: text("stderr").unwrap_or_default(),
        }))
    }
}
