//! What counts as a difference, and how it is shown. The puppet prints its input.

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{json_lines, stdout, verdicts, Scratch};

fn report(actual: &str, expected: &str) -> String {
    stdout(&Scratch::new().case("1", actual, expected).judge_puppet("test --cases .").code(1))
}

#[track_caller]
fn assert_has(report: &str, part: &str) {
    assert!(report.contains(part), "expected\n{part}\nin\n{report}");
}

#[test]
fn only_line_ends_and_blank_lines_at_the_end_are_forgiven() {
    let pairs = [
        ("crlf\n", "ok\n", "AC"),
        ("1 2  \n3\n\n \n", "1 2\n3", "AC"),
        ("1", "1 \n\n", "AC"),
        ("", "\n", "AC"),
        (" 1\n", "1\n", "WA"),
        ("1  2\n", "1 2\n", "WA"),
        ("1\t\n", "1\n", "AC"),
        ("1\r", "1\n", "WA"),
        ("1\u{A0}\n", "1\n", "WA"),
        ("1\n2\n", "1 2\n", "WA"),
        ("\n1\n", "1\n", "WA"),
        ("1\n\n2\n", "1\n2\n", "WA"),
        ("1\n", "1\n\n2\n", "WA"),
        ("1\n2\n", "1\n", "WA"),
        ("", "0\n", "WA"),
        ("1.0\n", "1\n", "WA"),
        ("true\n", "True\n", "WA"),
    ];
    let scratch = Scratch::new();
    let mut expected = Vec::new();
    for (index, (actual, wanted, verdict)) in pairs.iter().enumerate() {
        scratch.case(&index.to_string(), actual, wanted);
        expected.push(format!("{index}={verdict}"));
    }
    assert_eq!(verdicts(&scratch.judge_puppet("test --cases . --json")), expected.join(" "));
}

#[test]
fn a_tolerance_includes_its_bound() {
    let scratch = Scratch::new();
    scratch.make_checkout().facts("p1", "tolerance = 0.1");
    for (name, actual, expected) in [
        ("above", "1.1001", "1.0"),
        ("bound", "x 1.1 0.7", "x 1.0 0.8"),
        ("fewer", "1.0", "1.0 2.0"),
        ("nan", "nan", "1.0"),
        ("relative", "1100", "1000.0"),
        ("word", "y 1.0", "x 1.0"),
    ] {
        scratch.case(&format!("judge-data/p1/{name}"), actual, expected);
    }
    let run = scratch.judge_puppet("test 1 --json");
    assert_eq!(verdicts(&run), "above=WA bound=AC fewer=WA nan=WA relative=AC word=WA");
}

#[test]
fn the_cells_that_differ_are_marked() {
    let spaced = report("0 1 0\n1 10 1\n0 0 1\n", "0 1 0\n0 11 1\n0 0 0\n");
    assert_has(&spaced, "line 2, column 1: expected `0`, found `1`\ninput\n  1 | 0 1 0\n");
    assert_has(&spaced, "expected\n  1 | 0 1 0\n  2 | 0 11 1\n  3 | 0 0 0\n");
    assert_has(&spaced, "  2 | 1 10 1\n    | ^ ^^\n  3 | 0 0 1\n    |     ^\n");
    assert_has(&report("R.G.B\n", "R.B.G\n"), "  1 | R.G.B\n    |   ^ ^\n");
    assert_has(&report("가 나\n", "가 다\n"), "  1 | 가 나\n    |    ^^\n");
}

#[test]
fn differing_whitespace_is_made_visible() {
    let doubled = report("1  2\n", "1 2\n");
    assert_has(&doubled, "expected `·`, found `··`");
    assert_has(&doubled, "expected\n  1 | 1·2\nactual\n  1 | 1··2\n");
    assert_has(&report("1\t2\n", "1 2\n"), r"expected `·`, found `\t`");
    assert_has(&report("1\u{3000}2\n", "1 2\n"), r"found `1\u{3000}2`");
}

#[test]
fn what_is_missing_or_extra_is_named() {
    assert_has(
        &report("1\n", "1\n2\n"),
        "line 2, column 1: expected `2`, found the end of the output",
    );
    assert_has(&report("1\n2\n", "1\n"), "expected the end of the output, found `2`");
    assert_has(&report("12\n", "123\n"), "column 3: expected `123`, found `12`");
    assert_has(&report("1\n", "1 2\n"), "found the end of the line");
    assert_has(&report("\n1\n", "1\n"), "expected `1`, found a blank line");
}

#[test]
fn a_long_case_is_shown_around_the_difference() {
    let row = "7 ".repeat(5000) + "\n";
    let text = |middle| format!("{0}{1}{middle} {row}{0}", row.repeat(50), "7 ".repeat(3000));
    let report = report(&text(8), &text(9));
    assert_has(&report, "line 51, column 6001: expected `9`, found `8`");
    assert_has(&report, "input (shortened; all of it is in .");
    assert_has(&report, "51 | ...7 7 7 7 7 7 7 7 7 7 7 7 8 7");
    assert!(report.len() < 12_000, "{} bytes", report.len());
}

#[test]
fn a_shortened_built_in_input_can_be_had_in_full() {
    let scratch = Scratch::new();
    // It loses the last call of a full list.
    let program = "fn main() {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let calls: Vec<&str> = text.split_whitespace().skip(1).take(9999).collect();
        calls.iter().rev().for_each(|call| print!(\"{call} \"));
    }";
    let run = scratch.write("short.rs", program).judge("test 6093 --with short.rs").code(1);
    let report = stdout(&run);
    let command = report.split_once("`judge ").unwrap().1.split_once('`').unwrap().0;
    let input = stdout(&scratch.judge(command).success());
    assert_eq!(input.split_whitespace().count(), 10_001);
}

#[test]
fn json_has_one_object_a_case_and_nothing_else() {
    let scratch = Scratch::new();
    let run = scratch.case("표 '1'", "1\n", "2\n").judge_puppet("test 6025 --cases . --json");
    let [object] = &json_lines(&run.get_output().stdout)[..] else { panic!("{run}") };
    assert_eq!(object["problem"].as_str(), Some("p6025"));
    assert_eq!(object["case"].as_str(), Some("표 '1'"));
    assert_eq!(object["verdict"].as_str(), Some("WA"));
    assert!(object["time_ms"].as_f64().is_some() && object["memory_kb"].as_f64() > Some(0.0));
    run.code(1).stderr(predicate::str::is_empty()).stdout(contains("\x1b").not());
}
