//! `--copy`, against scripts that stand in for the clipboard programs.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use predicates::str::contains;
use tool::TempDir;

use crate::support::{folder, inline, rustc};

/// Copies with `variable` set and only `program` installed. That saves its input as `copied`.
fn copy(variable: &str, program: &str) -> (TempDir, Assert) {
    let script = "#!/bin/sh\n/bin/cat > copied\n";
    let dir = folder(&[("a.rs", "// 한글\nfn main() {}"), ("script", script)]);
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
fn wayland_and_x11_get_utf8() {
    for (variable, program) in
        [("WAYLAND_DISPLAY", "wl-copy"), ("DISPLAY", "xclip"), ("DISPLAY", "xsel")]
    {
        let (dir, result) = copy(variable, program);
        result.success();
        assert!(fs::read_to_string(dir.path().join("copied")).unwrap().starts_with("// 한글\n"));
    }
}

#[test]
fn wsl_gets_utf16() {
    let (dir, result) = copy("WSL_DISTRO_NAME", "clip.exe");
    result.success();
    assert!(fs::read(dir.path().join("copied"))
        .unwrap()
        .starts_with(b"\xff\xfe/\0/\0 \0\x5c\xd5\x00\xae"));
}

#[test]
fn a_missing_program_is_named() {
    copy("DISPLAY", "other").1.code(1).stderr(contains("install xclip or xsel"));
}
