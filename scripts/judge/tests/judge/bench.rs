//! The shape of the benchmark, and that it checks what it times. No test here looks at a time.

use assert_cmd::prelude::*;
use predicates::str::contains;

use crate::support::{installed, puppet, stdout, Scratch};

#[test]
fn hard_cases_are_timed_and_every_output_is_checked() {
    if !installed(&["g++"]) {
        return;
    }
    let scratch = Scratch::new();
    scratch.make_checkout().facts("p1", "").solution("p1", "fn main() {\n    print!(\"42\");\n}\n");
    scratch.write("judge-data/p1/baseline.cpp", "#include <cstdio>\nint main() { puts(\"42\"); }");
    for (name, input) in [("easy", "42"), ("hard-a", "42"), ("hard-b", "7"), ("beyond-hard-c", "7")]
    {
        scratch.case(&format!("judge-data/p1/{name}"), input, "42");
    }
    let table = stdout(&scratch.judge_puppet("bench 1 --seconds 0.001").code(1));
    // Each row, with every figure taken out.
    let shape = |row: &str| {
        let words = row
            .split_whitespace()
            .map(|word| word.trim_start_matches(|c| "0123456789.".contains(c)));
        Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
    };
    assert_eq!(
        Vec::from_iter(table.lines().skip(1).map(shape)),
        [
            "case floor baseline ours yours ours/floor baseline/ours yours/floor",
            "p1 beyond-hard-c ms MB - ms MB - x - -",
            "p1 hard-a ms MB ms MB ms MB ms MB x x x",
            "p1 hard-b ms MB ms MB ms MB WA x x -",
        ]
    );
}

#[test]
fn the_exam_version_stands_in_for_a_missing_baseline() {
    if !installed(&["pypy3"]) {
        return;
    }
    let scratch = Scratch::new();
    scratch.make_checkout().facts("p1", "").solution("p1", "fn main() {\n    print!(\"42\");\n}\n");
    scratch.write("judge-data/p1/exam.py", "import __pypy__\nprint(42)\n");
    scratch.case("judge-data/p1/hard-a", "", "42");
    scratch.case("judge-data/p1/beyond-hard-b", "", "42");
    let run = scratch.command("bench 1 --seconds 0.001 --time-limit 60").assert().success();
    let table = stdout(&run);
    let [beyond, hard] = [2, 3].map(|row| table.lines().nth(row).unwrap());
    assert!(hard.contains("PyPy ") && hard.matches(" MB").count() == 3, "{hard}");
    assert!(beyond.starts_with("p1 beyond-hard-b") && !beyond.contains("PyPy"), "{beyond}");
}

#[test]
fn a_column_is_skipped_if_its_compiler_is_missing() {
    let scratch = Scratch::new();
    scratch.case("1", "2 2\n1 1\n1 1\n", "2 2\n1 1\n1 1\n");
    let mut bench = scratch.command("bench 7576 --cases . --seconds 0.001 --with");
    let run = bench.arg(puppet()).env("PATH", "").assert();
    run.success().stderr(contains("the baseline is skipped: `g++` was not found"));
}
