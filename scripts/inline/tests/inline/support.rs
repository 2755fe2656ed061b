//! What the tests share.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use assert_cmd::assert::OutputAssertExt;
use tool::TempDir;

pub const LIBRARY: &str = "pub fn answer() -> u8 { 42 }";
pub const PROGRAM: &str = "fn main() { println!(\"{}\", gridkit::answer()); }";

/// A temporary folder with `files` in it.
pub fn folder(files: &[(&str, &str)]) -> TempDir {
    let dir = TempDir::new("test 한글 폴더").unwrap();
    for (name, text) in files {
        let path = dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    dir
}

/// The command, to be run in `dir` with the arguments in `line`.
pub fn inline(dir: &Path, line: &str) -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_inline"));
    command.current_dir(dir).args(line.split_whitespace());
    command
}

/// The unpacked result of `scripts/package`, if scripts/check has made one. The slow tests take
/// the submissions from there, so that each is made once, and is the one that ships.
pub fn archive() -> Option<PathBuf> {
    env::var_os("GRIDKIT_ARCHIVE").map(PathBuf::from)
}

pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
}

/// Builds `source` alone in a folder, and returns what it prints.
pub fn output_of(source: &str) -> String {
    let dir = folder(&[("Main.rs", source)]);
    rustc().args(["--edition=2021", "Main.rs"]).current_dir(dir.path()).assert().success();
    run(dir.path().join("Main"))
}

pub fn run(program: PathBuf) -> String {
    let mut command = Command::new(program.with_extension(env::consts::EXE_EXTENSION));
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}
