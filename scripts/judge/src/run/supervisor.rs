//! The small process that starts a program, watches it and kills it.
//!
//! It is started as `judge --supervise TIME_MS MEMORY_MB PROGRAM [ARGUMENT...]`, which is not a
//! public command. Each line on its standard input asks for one run, and holds an output
//! limit and any further arguments. It answers with an empty line every tick and then the
//! [`Outcome`]. The empty lines let the judge notice Ctrl-C, and the supervisor notice that the
//! judge has gone.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::{Limit, Limits, Outcome};
use crate::platform::{Process, Usage};

pub const FLAG: &str = "--supervise";
pub(super) const INPUT: &str = "judge-input";
pub(super) const OUTPUT: &str = "judge-output";

const TICK: Duration = Duration::from_millis(10);
/// Lets endless recursion reach the end of its stack, and be named for what it is.
const MEMORY_GRACE_KB: u64 = 32 << 10;
/// How much is kept of each end of standard error.
const STDERR_END_BYTES: usize = 8 << 10;

/// Serves requests until the judge closes a pipe.
pub fn serve(words: &[OsString]) -> io::Result<()> {
    let [time_ms, memory_mb, program, arguments @ ..] = words else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let number = |word: &str| word.parse().map_err(io::Error::other);
    let limits = Limits {
        time: Duration::from_millis(number(&time_ms.to_string_lossy())?),
        memory_mb: number(&memory_mb.to_string_lossy())?,
    };
    for request in io::stdin().lines() {
        let request = request?;
        let mut words = request.split(' ');
        let max_output = number(words.next().unwrap_or_default())?;
        let mut command = Command::new(program);
        command.args(arguments).args(words);
        let reply = Outcome::encode(&run(command, limits, max_output));
        writeln!(io::stdout(), "{reply}")?;
    }
    Ok(())
}

fn run(mut command: Command, limits: Limits, max_output: u64) -> io::Result<Outcome> {
    let output = File::create(OUTPUT)?;
    let (stderr, stderr_writer) = io::pipe()?;
    command.stdin(File::open(INPUT)?).stdout(output.try_clone()?).stderr(stderr_writer);
    let too_much_output = || output.metadata().is_ok_and(|file| file.len() > max_output);

    let start = Instant::now();
    let process = Process::spawn(command, limits.memory_bytes())?;
    let (send_stderr, stderr_text) = mpsc::channel();
    thread::spawn(move || send_stderr.send(both_ends(stderr)));

    let mut seen = Usage::default();
    let watched = watch(&process, || {
        writeln!(io::stdout())?;
        let now = process.usage();
        seen = most(seen, now);
        Ok(too_much_output().then_some(Limit::Output).or(exceeded(limits, now, start.elapsed())))
    });
    let wall = start.elapsed();
    let (exit, usage) = process.finish()?;
    Ok(Outcome {
        exit,
        stopped_for: watched?.or(too_much_output().then_some(Limit::Output)),
        // The final figures leave out children that the program did not wait for.
        usage: most(seen, usage),
        wall,
        output: Vec::new(),
        // A process that is out of our reach may still hold the pipe.
        stderr: stderr_text.recv_timeout(Duration::from_secs(1)).unwrap_or_default(),
    })
}

/// Calls `check` every tick until the program ends. A limit or an error from it kills the program.
fn watch(
    process: &Process,
    mut check: impl FnMut() -> io::Result<Option<Limit>>,
) -> io::Result<Option<Limit>> {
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

fn exceeded(limits: Limits, usage: Usage, wall: Duration) -> Option<Limit> {
    // A busy machine slows a right program down, so the clock is generous unless the program idles.
    let idle = usage.cpu * 20 < wall;
    let wall_limit = limits.time * if idle { 1 } else { 4 } + Duration::from_secs(1);
    if usage.memory_kb > Some(limits.memory_kb() + MEMORY_GRACE_KB) {
        Some(Limit::Memory)
    } else if usage.cpu > limits.time {
        Some(Limit::CpuTime)
    } else {
        (wall > wall_limit).then_some(Limit::WallTime)
    }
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
