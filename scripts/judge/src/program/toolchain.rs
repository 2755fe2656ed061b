//! Finds the compilers and interpreters that are installed.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::build::TIME_LIMIT;
use crate::error::{Context, Error, Result};
use crate::platform::{self, Exit};
use crate::supervisor::run_tool;

/// What to do about most missing tools.
pub const INSTALL_IT: &str = "install it, or add it to PATH";

/// A compiler or an interpreter that has been seen to start.
pub struct Tool {
    pub path: PathBuf,
    /// What it printed when it was asked for its version.
    pub answer: String,
}

impl Tool {
    /// The first of `names` that succeeds with the arguments `question`. If there is none, the
    /// error ends with `advice`.
    pub fn find(names: &[impl AsRef<OsStr>], question: &[&str], advice: &str) -> Result<Self> {
        let mut failure = None;
        for path in names.iter().filter_map(locate) {
            match ask(&path, question) {
                Ok(answer) => return Ok(Self { path, answer }),
                Err(error) => _ = failure.get_or_insert(error.survivable()?),
            }
        }
        let missing = || format!("`{}` was not found", names[0].as_ref().display());
        Err(Error::Failed(format!("{}; {advice}", failure.unwrap_or_else(missing))))
    }

    pub fn command(&self) -> Command {
        Command::new(&self.path)
    }

    /// The first number with a dot in the answer, such as `12.2.0`.
    pub fn version(&self) -> &str {
        let mut numbers = self.answer.split(|c: char| !c.is_ascii_digit() && c != '.');
        numbers.find(|number| number.trim_matches('.').contains('.')).unwrap_or_default()
    }

    /// The first part of the version, or 0.
    pub fn major_version(&self) -> u32 {
        self.version().split('.').next().and_then(|it| it.parse().ok()).unwrap_or_default()
    }

    /// `name` and the version.
    pub fn label(&self, name: &str) -> String {
        format!("{name} {}", self.version()).trim_end().to_owned()
    }
}

/// The folders in PATH.
pub fn search_path() -> Vec<PathBuf> {
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).filter_map(|folder| path::absolute(folder).ok()).collect()
}

/// The file that a shell would start for `name`.
pub fn locate(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    let name = Path::new(&name);
    let places = match name.components().count() {
        1 => search_path().iter().map(|folder| folder.join(name)).collect(),
        _ => vec![path::absolute(name).ok()?],
    };
    let mut files = places.iter().flat_map(|place| {
        let with = |suffix: &&str| OsString::from_iter([place.as_os_str(), OsStr::new(suffix)]);
        platform::COMMAND_SUFFIXES.iter().map(with).map(PathBuf::from)
    });
    files.find(|file| file.is_file() && platform::is_executable(file))
}

/// What `tool` prints. It runs in the user's folder, by which a version manager makes its choice.
pub fn ask(tool: &Path, question: &[&str]) -> Result<String> {
    let mut command = Command::new(tool);
    command.args(question).current_dir(env::current_dir().context("cannot find this folder")?);
    let outcome = run_tool(&command, TIME_LIMIT, |_| {})?;
    let output = String::from_utf8_lossy(&outcome.output).into_owned();
    let answer = if output.trim().is_empty() { outcome.stderr } else { output };
    if outcome.exit == Exit::Status(0) {
        return Ok(answer);
    }
    let reason = answer.trim().lines().next().unwrap_or("it gives no reason");
    Err(Error::Failed(format!("{} does not start ({reason})", tool.display())))
}
