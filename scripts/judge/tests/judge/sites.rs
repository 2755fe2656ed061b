//! What depends on the problem's site. The puppet prints its input.

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{installed, verdicts, Scratch};

const BOJ: &str = "link = 'https://www.acmicpc.net/problem/1'";
const CODEUP: &str = "link = 'https://codeup.kr/problem.php?id=1'";

/// A checkout whose problem p1 has these `facts`, and a case for each output and the expected one.
fn problem(facts: &str, pairs: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.make_checkout().facts("p1", facts);
    for (index, (actual, expected)) in pairs.iter().enumerate() {
        scratch.case(&format!("judge-data/p1/{index}"), actual, expected);
    }
    scratch
}

#[test]
fn the_layout_counts_on_codeup_and_not_on_boj() {
    let pairs = [("1\n2\n", "1 2\n"), ("1 2", "1\n2\n"), ("\n1 2\n", "1 2\n"), ("12\n", "1 2\n")];
    let boj = problem(BOJ, &pairs);
    assert_eq!(verdicts(&boj.judge_puppet("test 1 --json")), "0=AC 1=AC 2=AC 3=WA");
    boj.judge_puppet("test 1").stdout(contains("differs, which the site allows").count(3));

    let codeup = problem(CODEUP, &pairs);
    assert_eq!(verdicts(&codeup.judge_puppet("test 1 --json")), "0=WA 1=WA 2=WA 3=WA");
    let run = codeup.judge_puppet("test 1");
    run.stdout(contains("  only white space differs; line 1").count(3));
}

#[test]
fn on_boj_a_wrong_answer_points_to_the_word_and_not_to_the_layout() {
    let pairs = [("1\n3\n", "1 2\n"), ("1\n2\n", "1 2 4\n"), ("1 2\n6\n", "1 2\n5\n")];
    let run = problem(BOJ, &pairs).judge_puppet("test 1").code(1);
    run.stdout(contains("word 2: expected `2`, found `3`"))
        .stdout(contains("word 3: expected `4`, found the end of the output"))
        .stdout(contains("line 2, column 1: expected `5`, found `6`"))
        .stdout(contains("white space").not());
}

#[test]
fn a_tolerance_holds_in_any_layout() {
    let pairs = [("1.05\n2\n", "1 2\n"), ("1.5\n2\n", "1 2\n")];
    let scratch = problem(&format!("{BOJ}\ntolerance = 0.1"), &pairs);
    assert_eq!(verdicts(&scratch.judge_puppet("test 1 --json")), "0=AC 1=WA");
}

#[test]
fn only_boj_defines_its_name() {
    let c = "#include <stdio.h>\nint main() {\n#ifdef BOJ\nputs(\"1\");\n#endif\n}";
    let java = r#"class Main { public static void main(String[] words) {
        System.out.println(System.getProperty("BOJ", "")); } }"#;
    for (compiler, file, source) in [("gcc", "a.c", c), ("javac", "a.java", java)] {
        for (facts, expected) in [(BOJ, "1\n"), (CODEUP, "")] {
            if installed(&[compiler]) {
                let scratch = problem(facts, &[("", expected)]);
                scratch.write(file, source).judge(&format!("test 1 --with {file}")).success();
            }
        }
    }
}
