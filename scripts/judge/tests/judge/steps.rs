//! The judge has one way through it.

use std::fs;
use std::path::{Path, PathBuf};

const STEPS: [&str; 9] =
    ["find", "problem", "program", "run", "verdict", "search", "explain", "report", "commands"];

fn sources(path: PathBuf) -> Vec<(PathBuf, String)> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) => vec![(path.clone(), fs::read_to_string(path).unwrap())],
    }
}

fn step(name: &str) -> Vec<(PathBuf, String)> {
    sources(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name))
}

#[test]
fn no_step_imports_a_later_one() {
    let shared = ["platform", "supervisor"].map(|name| (name, &STEPS[..]));
    let steps = (1..STEPS.len()).map(|next| (STEPS[next - 1], &STEPS[next..]));
    for (name, later) in steps.chain(shared) {
        for (file, text) in step(name) {
            for import in text.split("crate::").skip(1) {
                let list = import.strip_prefix('{').map(|list| list.split('}').next().unwrap());
                let path = list.unwrap_or(import.split([':', ';']).next().unwrap());
                let later = path.split([',', ' ', ':']).find(|word| later.contains(word));
                assert_eq!(later, None, "in {}", file.display());
            }
        }
    }
}

#[test]
fn only_the_report_prints_and_it_touches_no_file() {
    for (name, forbidden) in [("search", "Progress"), ("explain", "Progress"), ("report", "fs::")] {
        for (file, text) in step(name) {
            assert!(!text.contains(forbidden) && !text.contains("println!"), "{}", file.display());
        }
    }
}
