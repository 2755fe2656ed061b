//! Signals, for the tests of what is left when the judge is stopped.
#![cfg(unix)]

use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::support::Scratch;

/// The process ids in the file `ids`, once they have been written.
pub fn ids(scratch: &Scratch) -> Vec<String> {
    let read = || fs::read_to_string(scratch.path("ids")).unwrap_or_default();
    eventually(|| read().ends_with('\n'));
    read().split_whitespace().map(str::to_owned).collect()
}

fn eventually(done: impl Fn() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < Duration::from_secs(120), "waited in vain");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Whether the process was there to take the signal.
pub fn signal(name: &str, id: &str) -> bool {
    let mut kill = Command::new("sh");
    kill.args(["-c", r#"kill -s "$0" "$1""#, name, id]).output().unwrap().status.success()
}

/// Presses Ctrl-C.
pub fn interrupt(judge: &Child) {
    // A shell starts background jobs with SIGINT ignored, and the judge respects that.
    let hears_it = !Command::new("sh").args(["-c", "kill -s INT $$"]).status().unwrap().success();
    signal(if hears_it { "INT" } else { "TERM" }, &judge.id().to_string());
}

pub fn all_end(ids: &[String]) {
    eventually(|| !ids.iter().any(|id| signal("0", id)));
}
