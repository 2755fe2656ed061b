//! The clipboard of macOS, Linux and WSL, through the program that each has for it.

use std::env;
use std::io::{self, Write};
use std::process::{Command, Stdio};

/// A program and its arguments.
type Copier = (&'static str, &'static [&'static str]);

/// It reads the console's code page, and keeps a byte order mark as text, so it gets only ASCII.
const WSL_ASCII: Copier = ("clip.exe", &[]);
const WSL: Copier = (
    "powershell.exe",
    &[
        "-NoProfile",
        "-NonInteractive",
        "-Command",
        "Set-Clipboard ([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())",
    ],
);
const MACOS: Copier = ("pbcopy", &[]);
const WAYLAND: Copier = ("wl-copy", &["--type", "text/plain;charset=utf-8"]);
const X11: [Copier; 2] =
    [("xclip", &["-selection", "clipboard"]), ("xsel", &["--clipboard", "--input"])];

pub fn copy(text: &str) -> Result<(), String> {
    let copiers = copiers(text);
    let mut failure = None;
    for &(program, args) in &copiers {
        match run(program, args, text) {
            Ok(()) => return Ok(()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => failure = failure.or(Some(format!("{program} failed: {error}"))),
        }
    }
    let names: Vec<_> = copiers.iter().map(|&(program, _)| program).collect();
    Err(failure.unwrap_or_else(|| format!("install {}", names.join(" or "))))
}

/// The programs that may work here, the likeliest first.
fn copiers(text: &str) -> Vec<Copier> {
    if cfg!(target_os = "macos") {
        return vec![MACOS];
    }
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let mut copiers = Vec::new();
    if is_set("WSL_DISTRO_NAME") || is_set("WSL_INTEROP") {
        copiers.push(if text.is_ascii() { WSL_ASCII } else { WSL });
    }
    copiers.extend((is_set("WAYLAND_DISPLAY") || !is_set("DISPLAY")).then_some(WAYLAND));
    copiers.extend(X11);
    copiers
}

fn run(program: &str, args: &[&str], text: &str) -> io::Result<()> {
    let mut command = Command::new(program);
    if program == MACOS.0 {
        command.env("LC_ALL", "en_US.UTF-8");
    }
    // Some stay behind to serve the clipboard, and would hold our caller's pipes open.
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let written = child.stdin.take().map_or(Ok(()), |mut stdin| stdin.write_all(text.as_bytes()));
    match child.wait()? {
        status if status.success() => written,
        status => Err(io::Error::other(status.to_string())),
    }
}
