//! Turns a crate, a source file or an executable into something that can be run.

mod cargo;
mod compile;
mod java;

use std::ffi::OsString;
use std::fs;
use std::ops::Deref;
use std::path::Path;
use std::time::Duration;

use tool::TempDir;

use crate::error::{check_interrupt, Context, Error, Result};
use crate::platform;
use crate::run::{Limits, Runner};
pub use cargo::build_crates;

/// A program that is ready to run, under its limits.
pub struct Program {
    runner: Runner,
    /// Holds the executable, and so must be dropped after the runner.
    _folder: Option<TempDir>,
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

/// What a file is, by its extension.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Python,
    Java,
    Executable,
}

/// The single file that `cargo inline` makes of a Rust program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Submission {
    Rust,
    C,
}

/// Limits that the user has set, which hold for every language.
#[derive(Debug, Clone, Copy, Default)]
pub struct Overrides {
    pub time: Option<Duration>,
    pub memory_mb: Option<u64>,
}

impl Language {
    /// The language of `file`, which must exist.
    pub fn of(file: &Path) -> Result<Self> {
        let kind = fs::metadata(file).context(format!("cannot read {}", file.display()))?;
        let extension = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let language = match extension.as_str() {
            "rs" => Some(Self::Rust),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => platform::is_executable(file).then_some(Self::Executable),
        };
        language.filter(|_| kind.is_file()).ok_or_else(|| {
            Error::Failed(format!(
                "expected a .rs, .c, .cpp, .py or .java file or an executable, found {}",
                file.display()
            ))
        })
    }

    /// What a program in this language gets where a compiled one gets `official`.
    pub fn limits(self, official: Limits, overrides: Overrides) -> Limits {
        let Limits { time, memory_mb } = official;
        let (time, memory_mb) = match self {
            Self::Python => (time * 3 + Duration::from_secs(2), memory_mb * 2 + 32),
            Self::Java => (time * 2 + Duration::from_secs(1), memory_mb * 2 + java::OVERHEAD_MB),
            _ => (time, memory_mb),
        };
        Limits {
            time: overrides.time.unwrap_or(time),
            memory_mb: overrides.memory_mb.unwrap_or(memory_mb),
        }
    }
}

impl Program {
    /// Builds a user's `file`. The limits are `official` with its language's allowance.
    pub fn from_file(file: &Path, official: Limits, overrides: Overrides) -> Result<Built> {
        let language = Language::of(file)?;
        let limits = language.limits(official, overrides);
        let build = match language {
            Language::Executable => compile::executable,
            Language::Rust => compile::rust,
            Language::C => compile::c,
            Language::Cpp => compile::cpp,
            Language::Python => compile::python,
            Language::Java => java::compile,
        };
        Self::build(limits, |site| build(site, file))
    }

    /// Builds `text` as if it were a file called `name`.
    pub fn from_text(name: &str, text: &[u8], limits: Limits) -> Result<Built> {
        let folder = TempDir::new("source").context("cannot build")?;
        let file = folder.path().join(name);
        fs::write(&file, text).context(file.display())?;
        Self::from_file(&file, limits, Overrides::default())
    }

    /// Inlines the Rust program `main`, and compiles the result alone, as an online judge would.
    pub fn inlined(main: &Path, form: Submission, limits: Limits) -> Result<Built> {
        Self::build(limits, |site| compile::submission(site, main, form))
    }

    fn build(limits: Limits, steps: impl FnOnce(&Site) -> Step<Vec<OsString>>) -> Result<Built> {
        check_interrupt()?;
        let site = Site { folder: TempDir::new("build").context("cannot build")?, limits };
        let command = steps(&site);
        // Ctrl-C also ends the compiler, which is not the program's fault.
        check_interrupt()?;
        match command {
            Ok(command) => {
                Ok(Ok(Self { runner: Runner::new(command, limits), _folder: Some(site.folder) }))
            }
            Err(Stop::Refused(message)) => Ok(Err(CompileError(message))),
            Err(Stop::Failed(error)) => Err(error),
        }
    }
}

/// The scratch folder in which a program is built, and the limits that it is built for.
struct Site {
    folder: TempDir,
    limits: Limits,
}

/// Why a build went no further.
enum Stop {
    /// The program is at fault.
    Refused(String),
    /// Something else is, such as a missing compiler.
    Failed(Error),
}

type Step<T> = std::result::Result<T, Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
