//! The small process that starts a program, watches it and kills it.
//!
//! It is started as `judge --supervise TIME_MS STRETCHES MEMORY_MB STACK_MB FOLDER PROGRAM...`,
//! which is not a public command. Each line on its standard input asks for one run, and holds an
//! output limit and any further arguments. It answers with an empty line every tick and then the
//! [`Outcome`]. The empty lines let the judge notice Ctrl-C, and the supervisor notice that the
//! judge has gone.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::clock::{Alarm, Clock};
use super::{pace, Limit, Limits, Outcome};
use crate::platform::{Process, Usage};

pub const FLAG: &str = "--supervise";
/// What a program may write to files, beside its output.
pub const MAX_FILES_MB: u64 = 64;
pub(super) const INPUT: &str = "judge-input";
pub(super) const OUTPUT: &str = "judge-output";
pub(super) const FOLDER: &str = "work";

const TICK: Duration = Duration::from_millis(10);
/// Lets endless recursion reach the end of its stack, and be named for what it is.
const MEMORY_GRACE_KB: u64 = 32 << 10;
/// How much is kept of each end of standard error.
const STDERR_END_BYTES: usize = 8 << 10;

/// Serves requests until the judge closes a pipe.
pub fn serve(words: &[OsString]) -> io::Result<()> {
    let [time_ms, stretches, memory_mb, stack_mb, folder, program, arguments @ ..] = words else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let number = |word: &str| word.parse().map_err(io::Error::other);
    let limits = Limits {
        time: Duration::from_millis(number(&time_ms.to_string_lossy())?),
        stretches: stretches == "1",
        memory_mb: number(&memory_mb.to_string_lossy())?,
    };
    let stack_bytes = number(&stack_mb.to_string_lossy())? << 20;
    for request in io::stdin().lines() {
        let request = request?;
        let mut words = request.split(' ');
        let max_output = number(words.next().unwrap_or_default())?;
        let mut command = Command::new(program);
        command.args(arguments).args(words).current_dir(folder);
        let reply = Outcome::encode(&run(command, limits, stack_bytes, max_output));
        writeln!(io::stdout(), "{reply}")?;
    }
    Ok(())
}

/// Why a program is killed.
#[derive(Clone, Copy)]
enum Stop {
    Exceeded(Limit),
    Starved,
}

/// `None` if the machine is too busy for the program to finish.
fn run(
    mut command: Command,
    limits: Limits,
    stack_bytes: u64,
    max_output: u64,
) -> io::Result<Option<Outcome>> {
    let output = File::options().write(true).open(OUTPUT)?;
    let (stderr, stderr_writer) = io::pipe()?;
    command.stdin(File::open(INPUT)?).stdout(output.try_clone()?).stderr(stderr_writer);
    let too_much_written = || {
        let printed = output.metadata().is_ok_and(|file| file.len() > max_output);
        let stored = || (bytes_in(Path::new(FOLDER)) > MAX_FILES_MB << 20).then_some(Limit::Files);
        printed.then_some(Limit::Output).or_else(stored)
    };

    let process =
        Process::spawn(command, stack_bytes, (max_output + 1).max(2 * (MAX_FILES_MB << 20)))?;
    // Only now, since a virus scan can hold up the start for seconds.
    let start = Instant::now();
    let (send_stderr, stderr_text) = mpsc::channel();
    thread::spawn(move || send_stderr.send(both_ends(stderr)));

    let (mut seen, mut clock) = (Usage::default(), Clock::default());
    let mut stretch = None;
    let mut is_late = |cpu: Duration| {
        cpu > limits.time
            && (!limits.stretches
                || cpu > limits.time.mul_f64(*stretch.get_or_insert_with(pace::stretch)))
    };
    let watched = watch(&process, || {
        writeln!(io::stdout())?;
        let now = process.usage();
        seen = most(seen, now);
        let alarm = clock.look(limits.time, start.elapsed(), now.cpu, || process.wants_cpu());
        let limit = too_much_written().or_else(|| {
            let is_large = now.memory_kb > Some(limits.memory_kb() + MEMORY_GRACE_KB);
            is_large.then_some(Limit::Memory).or_else(|| is_late(now.cpu).then_some(Limit::CpuTime))
        });
        Ok(limit.map(Stop::Exceeded).or(alarm.map(|alarm| match alarm {
            Alarm::Asleep => Stop::Exceeded(Limit::WallTime),
            Alarm::Starved => Stop::Starved,
        })))
    });
    let wall = start.elapsed();
    let (exit, usage) = process.finish()?;
    // The final figures leave out children that the program did not wait for.
    let usage = most(seen, usage);
    let stopped_for = match watched? {
        Some(Stop::Starved) => return Ok(None),
        Some(Stop::Exceeded(limit)) => Some(limit),
        None => too_much_written(),
    };
    // A run may have ended beyond its limit between two ticks.
    is_late(usage.cpu);
    Ok(Some(Outcome {
        exit,
        stopped_for,
        usage,
        stretch: stretch.unwrap_or(1.0),
        charged_kb: 0,
        wall,
        output: Vec::new(),
        // A process that is out of our reach may still hold the pipe.
        stderr: stderr_text.recv_timeout(Duration::from_secs(5)).unwrap_or_default(),
    }))
}

/// Calls `check` every tick until the program ends. A reason or an error from it kills the program.
fn watch(
    process: &Process,
    mut check: impl FnMut() -> io::Result<Option<Stop>>,
) -> io::Result<Option<Stop>> {
    let (send_end, ended) = mpsc::channel();
    thread::scope(|scope| {
        scope.spawn(move || {
            process.wait();
            send_end.send(())
        });
        while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            let result = check();
            if !matches!(result, Ok(None)) {
                process.kill();
                return result;
            }
        }
        Ok(None)
    })
}

/// The room that the files below `folder` take. Even an empty one takes a block.
fn bytes_in(folder: &Path) -> u64 {
    let size = |entry: fs::DirEntry| match entry.metadata() {
        Ok(kind) if kind.is_dir() => bytes_in(&entry.path()),
        kind => kind.map_or(0, |file| file.len()),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| size(entry).max(4096)).sum()
}

fn most(a: Usage, b: Usage) -> Usage {
    Usage { cpu: a.cpu.max(b.cpu), memory_kb: a.memory_kb.max(b.memory_kb) }
}

/// Reads `stream` to its end in bounded memory. A crash is explained at the start or at the end.
fn both_ends(mut stream: impl Read) -> String {
    let (mut kept, mut cut) = (Vec::new(), false);
    let mut chunk = [0; 4096];
    while let Ok(length @ 1..) = stream.read(&mut chunk) {
        kept.extend_from_slice(&chunk[..length]);
        if kept.len() > 2 * STDERR_END_BYTES {
            kept.drain(STDERR_END_BYTES..kept.len() - STDERR_END_BYTES);
            cut = true;
        }
    }
    if cut {
        kept.splice(STDERR_END_BYTES..STDERR_END_BYTES, *b"\n...\n");
    }
    String::from_utf8_lossy(&kept).into_owned()
}
