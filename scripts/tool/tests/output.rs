//! The one rule of `-o`.

use std::fs;
use std::path::Path;

use tool::{OutputError, OutputFile, OwnResult, TempDir};

const OWN: OwnResult =
    OwnResult { name: "a result", matches: |path| fs::read(path).unwrap().starts_with(b"result") };

fn write(path: &Path, force: bool, text: &str) -> Result<(), OutputError> {
    OutputFile::new(path, force, Some(OWN))?.write(text.as_bytes())
}

#[test]
fn only_an_empty_file_or_an_own_result_is_replaced_unasked() {
    let dir = TempDir::new("output").unwrap();
    let path = &dir.path().join("out");
    fs::write(path, "").unwrap();
    write(path, false, "result").unwrap();
    write(path, false, "mine").unwrap();
    let refusal = write(path, false, "result").unwrap_err().to_string();
    assert!(refusal.contains("exists and is not a result") && refusal.contains("--force"));
    assert_eq!(fs::read(path).unwrap(), b"mine");
    write(path, true, "forced").unwrap();
    assert_eq!(fs::read(path).unwrap(), b"forced");
    assert_eq!(dir.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_file_that_appears_during_the_work_is_kept() {
    let dir = TempDir::new("output").unwrap();
    let path = &dir.path().join("out");
    let file = OutputFile::new(path, false, None).unwrap();
    fs::write(path, "mine").unwrap();
    file.write(b"result").unwrap_err();
    assert_eq!(fs::read(path).unwrap(), b"mine");
}

#[test]
#[cfg(unix)]
fn links_and_permissions_stay_and_a_device_is_written_to() {
    use std::os::unix::fs::{symlink, PermissionsExt};

    let dir = TempDir::new("output").unwrap();
    let [link, real] = ["link", "real"].map(|name| dir.path().join(name));
    symlink("real", &link).unwrap();
    write(&link, false, "result").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    write(&link, false, "second").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read(&real).unwrap(), b"second");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    write(Path::new("/dev/null"), false, "result").unwrap();
}
