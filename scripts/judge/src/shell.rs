//! Commands as the user would type them.

use std::env;
use std::path::Path;

/// A command of the judge, spelled the way that this run was started.
pub fn command_line(arguments: &str) -> String {
    let by_cargo = env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME"));
    format!("{}judge {arguments}", if by_cargo { "cargo " } else { "" })
}

/// `word` as the user's shell needs it: PowerShell on Windows, and a POSIX shell elsewhere.
pub fn quoted(word: impl AsRef<Path>) -> String {
    let word = word.as_ref().to_string_lossy();
    let plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c) || cfg!(windows) && c == '\\';
    if word.chars().all(plain) {
        word.into_owned()
    } else {
        format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
    }
}
