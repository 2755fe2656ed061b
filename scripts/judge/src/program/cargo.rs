//! Builds problem crates, all in one call of Cargo.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::mem;
use std::process::{Command, Stdio};

use tool::{Progress, TempDir, Workspace};

use super::{Built, CompileError, Language, Overrides, Program};
use crate::error::{check_interrupt, Context, Result};
use crate::json::Json;
use crate::problem::Problem;
use crate::run::Runner;

/// The program of each of `problems`, in order. One that does not compile stops no other.
pub fn build_crates(
    workspace: &Workspace,
    problems: &[&Problem],
    overrides: Overrides,
) -> Result<Vec<Built>> {
    let names: Vec<&str> = problems.iter().map(|problem| problem.name.as_str()).collect();
    let folder = TempDir::new("cargo").context("cannot build")?;
    let log = folder.path().join("stderr");
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--quiet", "--release", "--keep-going", "--message-format=json"])
        .args(names.iter().map(|name| format!("--package={name}")))
        .current_dir(workspace.root())
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(File::create(&log).context(log.display())?)
        .spawn()
        .context("cannot start `cargo`")?;

    let progress = Progress::new("building", names.len());
    let mut executables = HashMap::new();
    let mut errors: HashMap<String, String> = HashMap::new();
    let lines = cargo.stdout.take().into_iter().flat_map(|stdout| BufReader::new(stdout).lines());
    for message in lines.map_while(|line| line.ok()).flat_map(|line| Json::parse(&line)) {
        let name = message["target"]["name"].as_str().unwrap_or_default().to_owned();
        if let Some(executable) = message["executable"].as_str() {
            progress.step(&name);
            executables.insert(name, executable.into());
        } else if message["message"]["level"].as_str() == Some("error") {
            let text = message["message"]["rendered"].as_str();
            errors.entry(name).or_default().extend(text);
        }
    }
    cargo.wait().context("cannot wait for `cargo`")?;
    check_interrupt()?;

    // A crate without errors of its own was stopped by a library's, or by Cargo itself.
    let libraries = errors.iter().filter(|(name, _)| !names.contains(&name.as_str()));
    let mut elsewhere: String = libraries.map(|(_, text)| text.as_str()).collect();
    elsewhere += &fs::read_to_string(&log).unwrap_or_default();
    let built = |problem: &&Problem| match executables.remove(&problem.name) {
        Some(file) => Ok(Program {
            runner: Runner::new(vec![file], Language::Rust.limits(problem.limits(), overrides)),
            _folder: None,
        }),
        None => Err(CompileError(errors.remove(&problem.name).unwrap_or_else(|| {
            // A hundred copies would bury it.
            mem::replace(&mut elsewhere, "(for the same reason as above)".to_owned())
        }))),
    };
    Ok(problems.iter().map(built).collect())
}
