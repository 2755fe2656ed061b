//! A page on disk: where it goes, whether it has been edited, and opening it.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use tool::{checksum, OwnResult};

/// How every page starts. Its checksum follows.
const SIGNATURE: &str = "<!doctype html><!-- judge replay ";

pub const OWN: OwnResult = OwnResult { name: "an unedited replay", matches: is_sealed };

/// `page` under a first line by which an edit can be noticed.
pub fn seal(page: &str) -> String {
    format!("{SIGNATURE}{:08x} -->\n{page}", checksum(page))
}

fn is_sealed(path: &Path) -> bool {
    // Someone else's file may be huge, so its start is looked at first.
    let mut start = [0; SIGNATURE.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    let is_whole = |text: String| text.split_once('\n').is_some_and(|(_, page)| seal(page) == text);
    read.is_ok() && start == SIGNATURE.as_bytes() && fs::read_to_string(path).is_ok_and(is_whole)
}

/// Starts the user's browser on `page`, and tells whether that could be done.
pub fn open(page: &Path) -> bool {
    let usual = match env::consts::OS {
        "windows" => "explorer",
        "macos" => "open",
        _ => "xdg-open",
    };
    let chosen = env::var_os("BROWSER").filter(|name| !name.is_empty());
    chosen.into_iter().chain([usual.into()]).any(|opener| {
        let mut command = Command::new(opener);
        command.arg(page).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        // It may be the browser itself, which outlives the judge.
        command.spawn().is_ok()
    })
}
