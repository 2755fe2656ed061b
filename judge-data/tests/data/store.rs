//! Finding and reading stored cases.

use judge_data::{cases_in, decode, Case, Store};
use std::fs;
use std::path::{Path, PathBuf};

fn folder_with(name: &str, files: &[(&str, &[u8])]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("store").join(name);
    fs::remove_dir_all(&folder).ok();
    for (file, bytes) in files {
        let path = folder.join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn names(cases: &[Case]) -> Vec<&str> {
    cases.iter().map(Case::name).collect()
}

#[test]
fn decoding_gives_plain_utf8() {
    let text = "\u{FEFF}가 🍅\r\n\r\nb";
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    for bytes in [text.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(decode(&bytes), "가 🍅\n\nb".as_bytes());
    }
}

#[test]
fn decoding_keeps_what_it_does_not_understand() {
    let (legacy, half_a_unit, lone_surrogate) = (b"\xB0\xA1", b"\xFF\xFEa\0b", b"\xFF\xFE\0\xD8");
    for bytes in [&legacy[..], half_a_unit, lone_surrogate, b"a\rb\r", b""] {
        assert_eq!(decode(bytes), bytes);
    }
}

#[test]
fn cases_come_in_natural_order_without_other_files() {
    let files = ["10.in", "2.in", "b-10.in", "b-9.IN", "a.b.in", "._2.in", "a.out", "dir.in/1.in"];
    let folder = folder_with("order", &files.map(|file| (file, &b""[..])));
    assert_eq!(names(&cases_in(&folder).unwrap()), ["2", "10", "a.b", "b-9", "b-10"]);
}

#[test]
fn an_input_is_paired_with_its_output_if_it_has_one() {
    let files: [(_, &[u8]); 3] = [("a.1.in", b"1\r\n"), ("a.1.out", b"\xFF\xFE2\0"), ("b.in", b"")];
    let folder = folder_with("pairs", &files);
    let cases = cases_in(&folder).unwrap();
    let first = cases[0].load().unwrap();
    assert_eq!((first.input, first.expected), (b"1\n".to_vec(), Some(b"2".to_vec())));
    assert_eq!(cases[0].path(), Some(folder.join("a.1.in").as_path()));
    assert_eq!(cases[1].load().unwrap().expected, None);
}

#[test]
fn marks_count_only_at_the_start_of_a_name() {
    let files =
        ["beyond-a.in", "beyond-hard-a.in", "hard-a.in", "hardly-beyond-hard-a.in", "heavy-a.in"];
    let cases = cases_in(&folder_with("marks", &files.map(|file| (file, &b""[..])))).unwrap();
    let marks: Vec<_> = cases.iter().map(|case| (case.is_beyond(), case.is_hard())).collect();
    assert_eq!(marks, [(true, false), (true, true), (false, true), (false, false), (false, true)]);
}

#[test]
fn what_cannot_be_read_is_named() {
    let folder = folder_with("unreadable", &[("1.in", b""), ("1.out/inside", b"")]);
    let error = cases_in(&folder).unwrap()[0].load().unwrap_err().to_string();
    assert!(error.ends_with("1.out: expected a regular file"), "{error}");
    for store in [Store::Folder(folder), Store::BuiltIn] {
        assert!(store.cases("p0").unwrap_err().to_string().contains("p0: "));
        assert!(store.facts("p0").unwrap_err().to_string().ends_with("problem.toml: no such file"));
    }
}

#[test]
fn a_case_dropped_into_a_folder_is_seen_at_once() {
    let root = folder_with("drop", &[("p1/problem.toml", b""), ("src/lib.rs", b"")]);
    let store = Store::Folder(root.clone());
    assert_eq!(store.problems().unwrap(), ["p1"]);
    assert!(store.cases("p1").unwrap().is_empty());
    fs::write(root.join("p1/mine.in"), "").unwrap();
    assert_eq!(names(&store.cases("p1").unwrap()), ["mine"]);
}

#[test]
fn the_built_in_copy_equals_the_folders() {
    let contents = |store: &Store, problem: &str| {
        let cases = store.cases(problem).unwrap();
        let cases = Vec::from_iter(cases.iter().map(|case| (case.name().to_owned(), case.load())));
        (store.facts(problem).unwrap(), store.file(problem, "baseline.cpp").unwrap(), cases)
    };
    let disk = Store::Folder(env!("CARGO_MANIFEST_DIR").into());
    assert_eq!(Store::BuiltIn.problems(), disk.problems());
    for problem in disk.problems().unwrap() {
        assert_eq!(contents(&Store::BuiltIn, &problem), contents(&disk, &problem));
    }
}
