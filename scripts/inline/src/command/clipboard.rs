//! The clipboard, through the program that each system has for it.

use std::env;
use std::io::{self, Write};
use std::process::{Command, Stdio};

use crate::error::{Error, Result};

/// A program and its arguments.
type Copier = (&'static str, &'static [&'static str]);

const WINDOWS: Copier = ("clip.exe", &[]);
const MACOS: Copier = ("pbcopy", &[]);
const WAYLAND: Copier = ("wl-copy", &["--type", "text/plain;charset=utf-8"]);
const X11: [Copier; 2] =
    [("xclip", &["-selection", "clipboard"]), ("xsel", &["--clipboard", "--input"])];

pub fn copy(text: &str) -> Result<()> {
    let copiers = copiers();
    let mut failure = None;
    for &(program, args) in &copiers {
        match run(program, args, text) {
            Ok(()) => return Ok(()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => failure = failure.or(Some(format!("{program} failed: {error}"))),
        }
    }
    let names: Vec<_> = copiers.iter().map(|&(program, _)| program).collect();
    let reason = failure.unwrap_or_else(|| format!("install {}", names.join(" or ")));
    Err(Error::new(format!("cannot reach the clipboard: {reason}; `-o FILE` works without it")))
}

/// The programs that may work here, the likeliest first.
fn copiers() -> Vec<Copier> {
    if cfg!(windows) {
        return vec![WINDOWS];
    } else if cfg!(target_os = "macos") {
        return vec![MACOS];
    }
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let mut copiers = Vec::new();
    copiers.extend((is_set("WSL_DISTRO_NAME") || is_set("WSL_INTEROP")).then_some(WINDOWS));
    copiers.extend((is_set("WAYLAND_DISPLAY") || !is_set("DISPLAY")).then_some(WAYLAND));
    copiers.extend(X11);
    copiers
}

fn run(program: &str, args: &[&str], text: &str) -> io::Result<()> {
    let bytes = if program == WINDOWS.0 {
        // It reads anything but UTF-16 with a mark in the console's code page, which breaks Hangul.
        [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
    } else {
        text.as_bytes().to_vec()
    };
    let mut command = Command::new(program);
    if program == MACOS.0 {
        command.env("LC_ALL", "en_US.UTF-8");
    }
    // Some stay behind to serve the clipboard, and would hold our caller's pipes open.
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let written = child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(&bytes));
    match child.wait()? {
        status if status.success() => written,
        status => Err(io::Error::other(status.to_string())),
    }
}
