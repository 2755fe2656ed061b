//! Turns a crate, a source file or an executable into something that can be run.

mod build;
mod c;
mod cargo;
mod jvm;
mod language;
mod node;
mod python;
mod rust;
mod terms;
mod toolchain;

use std::fs;
use std::ops::Deref;
use std::path::Path;
use std::process::Command;

use tool::TempDir;

use crate::error::Result;
use crate::run::{scratch, Runner};
pub use build::Origin;
use build::{Build, Step, Stop};
pub use cargo::build_crates;
pub use language::{Language, SourceFile, CPP, JAVA, PYPY, PYTHON, RUST};
pub use rust::Submission;
pub use terms::{Overrides, Terms};

/// A program that is ready to run, under its limits.
pub struct Program {
    runner: Runner,
    pub origin: Origin,
    /// They hold the executable or the script, and so must be dropped after the runner.
    folders: Vec<TempDir>,
}

impl Deref for Program {
    type Target = Runner;

    fn deref(&self) -> &Runner {
        &self.runner
    }
}

/// What the compiler said about a program that it refused.
#[derive(Debug, Clone)]
pub struct CompileError(pub String);

/// The result of a build that could be tried.
pub type Built = std::result::Result<Program, CompileError>;

impl Program {
    /// Builds a user's file. Its limits are those that `terms` give to its language.
    pub fn from_file(source: SourceFile, terms: Terms) -> Result<Built> {
        Self::build(source, terms, source.language.build)
    }

    /// Builds `text` as if it were a file called `name`.
    pub fn from_text(
        name: &str,
        language: &'static Language,
        text: &[u8],
        terms: Terms,
    ) -> Result<Built> {
        let folder = scratch::folder("source")?;
        let file = folder.path().join(name);
        fs::write(&file, text).map_err(scratch::error)?;
        let mut built = Self::from_file(SourceFile { path: &file, language }, terms)?;
        if let Ok(program) = &mut built {
            program.folders.push(folder);
        }
        Ok(built)
    }

    /// Inlines the Rust program `main`, and compiles the result alone, as an online judge would.
    pub fn inlined(main: &Path, form: Submission, terms: Terms) -> Result<Built> {
        let source = SourceFile { path: main, language: &RUST };
        Self::build(source, terms, |build| rust::submission(build, form))
    }

    fn build(
        source: SourceFile,
        terms: Terms,
        steps: impl FnOnce(&mut Build) -> Step<Command>,
    ) -> Result<Built> {
        let limits = source.language.limits(terms);
        let mut build = Build::new(source.path, terms.site, limits)?;
        match steps(&mut build) {
            Ok(command) => Ok(Ok(Self {
                runner: Runner::new(command, limits),
                origin: build.origin,
                folders: vec![build.folder],
            })),
            Err(Stop::Refused(message)) => {
                build::rule_out_the_machine(&build.folder).map(|()| Err(CompileError(message)))
            }
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}
