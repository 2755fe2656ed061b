//! Runs rustc: once on the stand-in for `std`, then on each submission.

use super::refusal::{self, SOURCE};
use crate::error::{Error, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;
use std::{env, fs};
use tool::TempDir;

/// The function that the C file jumps to.
pub const ENTRY: &str = "gridkit_start";
const TARGET: &str = "x86_64-unknown-linux-gnu";

macro_rules! embed {
    ($($path:literal),*) => { &[$(($path, include_str!($path))),*] };
}

const STAND_IN: &[(&str, &str)] = embed![
    "std/lib.rs",
    "std/float.rs",
    "std/io/mod.rs",
    "std/io/error.rs",
    "std/io/read.rs",
    "std/io/stdio.rs",
    "std/io/write.rs",
    "std/macros.rs",
    "std/process.rs",
    "std/sys.rs"
];

/// The ways to compile, each giving less code than the one before.
#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    /// As a Rust judge would.
    Quick,
    /// With link-time optimisation, which takes several times as long.
    Fast,
    /// For size rather than speed.
    Small,
}

impl Build {
    fn flags(self) -> &'static [&'static str] {
        match self {
            Self::Quick => &["-Copt-level=3"],
            Self::Fast => &["-Copt-level=3", "-Clto=fat"],
            Self::Small => &["-Copt-level=s", "-Clto=fat"],
        }
    }
}

/// An archive of the submission's machine code and all that it calls, short of the C library.
/// Making one takes no linker, so it works on any host.
pub fn static_library(bundle: &str, author_source: &str, build: Build) -> Result<Vec<u8>> {
    static ONCE: OnceLock<Result<StandIn>> = OnceLock::new();
    let stand_in = ONCE.get_or_init(StandIn::build).as_ref().map_err(Error::clone)?;

    let folder = TempDir::new("c").map_err(Error::new)?;
    let [source, rlib, archive] =
        [SOURCE, "libstand_in.rlib", "submission.a"].map(|name| folder.path().join(name));
    let entry = format!("#[no_mangle] extern \"C\" fn {ENTRY}() {{ ::std::process::run(main) }}");
    write(&source, format!("{bundle}\n{entry}\n"))?;
    write(&rlib, &stand_in.rlib)?;

    let output = run(cross_rustc(folder.path(), &stand_in.sysroot)
        .args(build.flags())
        // Capping lints lets the entry through `#![forbid(unsafe_code)]`.
        .args(["--crate-type=staticlib", "--cap-lints=allow", "--extern"])
        .arg(joined("std=", &rlib, ""))
        .arg("-o")
        .args([&archive, &source]))?;
    if !output.status.success() {
        let errors = String::from_utf8_lossy(&output.stderr);
        return Err(refusal::explain(&errors, bundle, author_source));
    }
    read(&archive)
}

/// Kept in memory, because a `static` could never remove a temporary folder.
struct StandIn {
    rlib: Vec<u8>,
    sysroot: PathBuf,
}

impl StandIn {
    fn build() -> Result<Self> {
        let sysroot = run(rustc().arg("--print=sysroot"))?.stdout;
        let sysroot = PathBuf::from(String::from_utf8_lossy(&sysroot).trim_end());

        let folder = TempDir::new("std").map_err(Error::new)?;
        fs::create_dir_all(folder.path().join("std/io")).map_err(Error::new)?;
        for (path, text) in STAND_IN {
            write(&folder.path().join(path), text)?;
        }
        let [source, rlib] = ["std/lib.rs", "stand_in.rlib"].map(|name| folder.path().join(name));
        let output = run(cross_rustc(folder.path(), &sysroot)
            .args(["--crate-type=rlib", "--crate-name=stand_in", "-Copt-level=s", "-o"])
            .args([&rlib, &source]))?;

        let errors = String::from_utf8_lossy(&output.stderr);
        if output.status.success() {
            Ok(Self { rlib: read(&rlib)?, sysroot })
        } else if errors.contains("E0463") {
            Err(Error::new(format!(
                "a C submission is compiled for x86-64 Linux, and that target is not installed; \
                 run:\n    rustup target add {TARGET}"
            )))
        } else {
            Err(Error::new(format!(
                "rustc cannot build the support code of C submissions, which needs Rust 1.85 or \
                 later:\n{}",
                errors.trim_end()
            )))
        }
    }
}

fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

/// rustc for the judge's machine. Panic messages hold source paths, so those of `folder` and of
/// the standard library's source are cut short.
fn cross_rustc(folder: &Path, sysroot: &Path) -> Command {
    let mut command = rustc();
    command.args(["--edition=2021", "--target", TARGET, "--error-format=short", "--color=never"]);
    command.args(["-Cpanic=abort", "-Ccodegen-units=1"]);
    for prefix in [folder, &sysroot.join("lib/rustlib/src/rust")] {
        command.arg(joined("--remap-path-prefix=", prefix, "="));
    }
    command
}

fn joined(before: &str, path: &Path, after: &str) -> OsString {
    OsString::from_iter([before.as_ref(), path.as_os_str(), after.as_ref()])
}

fn run(rustc: &mut Command) -> Result<Output> {
    rustc.output().map_err(|error| Error::new(format!("cannot run rustc: {error}")))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(|error| Error::new(format!("cannot read {}: {error}", path.display())))
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents)
        .map_err(|error| Error::new(format!("cannot write {}: {error}", path.display())))
}
