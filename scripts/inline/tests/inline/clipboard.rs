//! `--copy`, against scripts that stand in for the clipboard programs.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use predicates::str::contains;
use tool::TempDir;

use crate::support::{folder, inline, rustc};

const HANGUL: &str = "// 한글\nfn main() {}";

/// Copies `source` with `variable` set and only `program` installed. That saves it as `copied`.
fn copy(variable: &str, program: &str, source: &str) -> (TempDir, Assert) {
    let script = "#!/bin/sh\n/bin/cat > copied\n";
    let dir = folder(&[("a.rs", source), ("script", script)]);
    // A file that this process had open for writing may be busy while other tests start programs.
    let mut install = assert_cmd::Command::new("install");
    install.args(["script", program]).current_dir(dir.path()).assert().success();

    let sysroot = rustc().arg("--print=sysroot").output().unwrap().stdout;
    let compiler = Path::new(std::str::from_utf8(&sysroot).unwrap().trim()).join("bin/rustc");
    let mut command = inline(dir.path(), "a.rs --copy");
    command.env_clear().env("PATH", dir.path()).env("RUSTC", compiler).env(variable, "1");
    let result = command.assert().stdout("");
    (dir, result)
}

#[test]
fn hangul_goes_as_utf8_without_a_mark() {
    for (variable, program) in [
        ("WAYLAND_DISPLAY", "wl-copy"),
        ("DISPLAY", "xclip"),
        ("DISPLAY", "xsel"),
        ("WSL_INTEROP", "powershell.exe"),
    ] {
        let (dir, result) = copy(variable, program, HANGUL);
        result.success();
        assert!(fs::read_to_string(dir.path().join("copied")).unwrap().starts_with("// 한글\n"));
    }
}

#[test]
fn clip_exe_gets_ascii_without_a_mark_and_nothing_else() {
    let (dir, result) = copy("WSL_DISTRO_NAME", "clip.exe", "fn main() {}");
    result.success();
    assert!(fs::read(dir.path().join("copied")).unwrap().starts_with(b"fn main"));
    copy("WSL_DISTRO_NAME", "clip.exe", HANGUL).1.code(1).stderr(contains("powershell.exe"));
}

#[test]
fn a_missing_program_is_named() {
    copy("DISPLAY", "other", HANGUL).1.code(1).stderr(contains("install xclip or xsel"));
}
