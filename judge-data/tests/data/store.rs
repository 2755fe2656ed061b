//! Finding and reading stored cases.

use judge_data::{cases_in, find_cases, Case, Store};
use std::fs;
use std::path::{Path, PathBuf};
use tool::decode;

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

/// Each case as `NAME: input output`, where every file holds its own name; and the unused files.
fn pairs(folder: &str, files: &[&str]) -> (Vec<String>, Vec<String>) {
    let files = Vec::from_iter(files.iter().map(|file| (*file, file.as_bytes())));
    let found = find_cases(&folder_with(folder, &files)).unwrap();
    let pair = |case: &Case| {
        let data = case.load().unwrap();
        let files = [data.input, data.expected.unwrap_or_default()].join(&b' ');
        format!("{}: {}", case.name(), String::from_utf8(files).unwrap())
    };
    (found.cases.iter().map(pair).collect(), found.unused)
}

#[test]
fn every_usual_way_to_name_a_pair_is_known() {
    let expected = [
        "1: 1.in 1.ans",
        "2: 2.in.txt 2.out.txt",
        "3: 3.IN 3.Out.txt",
        "Input10: Input10.txt output10.txt",
        "input/input00: input/input00.txt output/output00.txt",
        "input1: input1.txt output1.txt",
        "sample_input: sample_input.txt sample_output.txt",
        "secret/deep/1: secret/deep/1.in secret/deep/1.out",
    ];
    let files = Vec::from_iter(expected.iter().flat_map(|line| line.split(' ').skip(1)));
    let (cases, unused) = pairs("names", &files);
    assert_eq!(cases, expected);
    assert_eq!(unused, [""; 0]);
}

#[test]
fn what_looks_like_a_case_and_is_none_is_listed() {
    let unused = ["1.in.txt", "1.out", "3.out", "input.txt", "lib/config.h.in", "output9.txt"];
    let others = ["1.in", "1.ans", "notes.txt", "input.py", ".git/1.in", ".git/1.out"];
    let found = pairs("unused", &[unused, others].concat());
    assert_eq!(found.0, ["1: 1.in 1.ans"]);
    assert_eq!(found.1, unused);
}

#[test]
#[cfg(unix)]
fn a_link_back_repeats_no_case() {
    let folder = folder_with("links", &[("1.in", b""), ("1.out", b"")]);
    std::os::unix::fs::symlink(".", folder.join("again")).unwrap();
    assert_eq!(names(&cases_in(&folder).unwrap()), ["1"]);
}

#[test]
fn a_gzip_file_is_in_order_and_stays_closed_until_its_turn() {
    let files = ["10.in.gz", "1.in.gz", "3.in", "2.in.gz"].map(|file| (file, &b"plain"[..]));
    let cases = cases_in(&folder_with("gzip", &files)).unwrap();
    assert_eq!(names(&cases), ["1", "2", "3", "10"]);
    assert!(cases[0].path().is_some() && cases[0].load().is_err());
}

#[test]
fn the_built_in_copy_has_no_models() {
    for problem in Store::BuiltIn.problems().unwrap() {
        assert_eq!(Store::BuiltIn.file(&problem, "model.rs"), Ok(None));
    }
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
    let folder = folder_with("unreadable", &[("1.in", b""), ("1.out.gz", b"")]);
    let error = cases_in(&folder).unwrap()[0].load().unwrap_err().to_string();
    assert!(error.ends_with("1.out.gz: expected gzip data, found something else"), "{error}");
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
