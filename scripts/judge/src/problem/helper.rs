//! The programs that work for a problem: generators, validators, references and checkers.
//!
//! Building and running them are later steps, so a problem knows them only through these traits.

use std::path::PathBuf;

use super::Reply;
use crate::error::Result;
use crate::supervisor::Call;

/// A program that is ready to run, under limits.
pub trait Helper: Send + Sync {
    /// What it prints.
    fn call(&self, call: Call) -> Result<std::result::Result<Vec<u8>, Failure>>;
}

/// A run that did not end with the status 0.
pub struct Failure {
    /// `None` if it crashed or broke a limit.
    pub status: Option<i32>,
    /// The verdict and its reason, in one line.
    pub verdict: String,
    pub stderr: String,
}

impl Failure {
    /// The first thing that it said, or else the verdict.
    pub fn message(&self) -> &str {
        let said = self.stderr.trim().lines().next().filter(|_| self.status.is_some());
        said.unwrap_or(&self.verdict)
    }
}

/// A source file of a pack.
pub struct PackFile {
    pub path: PathBuf,
    /// The pack's word for its language, such as `cpp14`, if the metadata gives one.
    pub tag: Option<String>,
    /// Those that every run of it gets.
    pub arguments: &'static [&'static str],
    /// The header that it may include.
    pub testlib: PathBuf,
}

/// Where a pack's files become helpers.
pub trait Workshop: Sync {
    /// Builds `files` side by side, and answers in their order.
    fn build(&self, files: &[PackFile]) -> Result<Vec<Reply<Box<dyn Helper>>>>;
}
