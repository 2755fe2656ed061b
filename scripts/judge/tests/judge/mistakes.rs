//! Naming the mistake behind wrong answers.

use std::fs;

use assert_cmd::prelude::*;
use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{json_lines, stdout, Scratch};

const VACUUM: &str = include_str!("programs/vacuum.rs");

fn planted(right: &str, wrong: &str) -> Scratch {
    assert!(VACUUM.contains(right));
    let scratch = Scratch::new();
    scratch.write("mine.rs", VACUUM.replace(right, wrong));
    scratch
}

/// The words of a command, of which one may be in single quotes.
fn words(command: &str) -> Vec<&str> {
    let parts = command.split('\'').enumerate();
    parts
        .flat_map(|(at, it)| if at == 1 { vec![it] } else { it.split_whitespace().collect() })
        .collect()
}

#[test]
fn a_known_mistake_is_named_and_can_be_watched() {
    let scratch = planted("heading + 3", "heading + 1");
    let report = stdout(&scratch.judge("test 14503 --with mine.rs").code(1));
    let sentence = "Your answers match those of a program that turns right instead of left (all ";
    assert!(report.contains(sentence), "{report}");

    let offer = report.lines().find_map(|line| line.strip_prefix("Watch it: judge ")).unwrap();
    assert!(offer.ends_with("--mistake turns-right"), "{offer}");
    let trace = report.lines().last().unwrap().split_once(": judge ").unwrap().1;
    scratch.command("").args(words(trace)).assert().success();
    scratch
        .command("")
        .args(words(offer))
        .args(["-o", "p14503.html"])
        .assert()
        .success()
        .stderr("");
    let page = fs::read_to_string(scratch.path("p14503.html")).unwrap();
    assert!(page.contains(r#""text":"The wrong run turns right instead of left.""#));

    let mut korean = scratch.command("test 14503 --with mine.rs");
    korean.env("GRIDKIT_LANG", "ko").assert().stdout(contains("왼쪽이 아니라 오른쪽으로 돈다."));

    let rows = json_lines(stdout(&scratch.judge("test 14503 --with mine.rs --json")).as_bytes());
    assert!(rows.iter().any(|row| row["verdict"].as_str() == Some("WA")));
    for row in rows {
        let is_wrong = row["verdict"].as_str() == Some("WA");
        assert_eq!(row["mistake"].as_str(), is_wrong.then_some("turns-right"), "{row}");
    }
}

#[test]
fn a_program_that_differs_from_every_mistake_gets_no_hint() {
    let faults = [
        ("{}\", cleaned", "{}\", cleaned * 0"),
        // It turns right, except in a room as wide as the example's.
        ("heading + 3", "heading + if cols == 7 { 3 } else { 1 }"),
        ("{}\", cleaned", "{}\", cleaned + 1"),
    ];
    for (right, wrong) in faults {
        let run = planted(right, wrong).judge("test 14503 --with mine.rs").code(1);
        run.stdout(contains("WA").and(contains("Your answers match").not()));
    }
}

#[test]
fn one_failure_is_enough_since_more_inputs_are_drawn() {
    let scratch = planted("heading + 3", "heading + 1");
    scratch.case("few/1", "4 5\n1 1 0\n1 1 1 1 1\n1 0 0 0 1\n1 0 0 1 1\n1 1 1 1 1\n", "5\n");
    for line in
        ["test 14503 mine.rs --cases few", "test 14503 mine.rs --fail-fast", "stress 14503 mine.rs"]
    {
        scratch
            .judge(line)
            .code(1)
            .stdout(contains("a program that turns right instead of left ("));
    }
}

#[test]
fn two_mistakes_are_named_together() {
    let scratch = Scratch::new();
    scratch.write("16236.rs", include_str!("programs/shark.rs"));
    let run = scratch.judge("test 16236.rs --json --fail-fast --seconds 0").code(1);
    let row = json_lines(&run.get_output().stdout).pop().unwrap();
    assert_eq!(row["mistake"].as_str(), Some("leaves-the-9"));
    assert!(row["second_mistake"].as_str().is_some());
    run.stderr(contains(", and also does not count the meals afresh"));
}

#[test]
fn a_mistake_is_named_in_another_order_of_neighbours() {
    let scratch = Scratch::new();
    scratch.write("2206.rs", include_str!("programs/one_mark.rs"));
    let run = scratch.judge("test 2206.rs --seconds 0").code(1);
    run.stdout(contains("keeps one visited mark").and(contains("but for the order of neighbours")));
}

#[test]
fn replay_lists_the_mistakes_and_says_when_one_does_no_harm() {
    let scratch = Scratch::new();
    (scratch.judge("replay 14503 example --mistake lazy -o page.html").code(2))
        .stderr(contains("no mistake `lazy`").and(contains("turns-right: turns right instead")));
    (scratch.judge("replay 14503 smallest --mistake turns-right -o page.html").success())
        .stdout(contains("still gives the right answer"));
}
