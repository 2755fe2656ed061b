//! The cases of CodeUp 6001-6094 against `exercises.py`, a model written from the rules.

use judge_data::{generated_cases, Case, Store};
use std::io::Write;
use std::process::{Command, Stdio};

const MODEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/exercises.py");

fn cases(number: u32) -> Vec<Case> {
    let problem = format!("p{number}");
    [Store::BuiltIn.cases(&problem).unwrap(), generated_cases(&problem)].concat()
}

fn python() -> Option<&'static str> {
    let recent = "import sys; sys.exit(sys.version_info < (3, 9))";
    let works = |name: &&str| {
        Command::new(name).args(["-c", recent]).output().is_ok_and(|run| run.status.success())
    };
    let found = ["python3", "python"].into_iter().find(works);
    if found.is_none() {
        assert!(std::env::var_os("GRIDKIT_REQUIRE_TOOLS").is_none(), "Python 3.9+ is missing");
        eprintln!("skipped: Python 3.9+ is missing");
    }
    found
}

#[test]
fn the_model_gives_every_expected_output_and_unmarked_cases_keep_the_limits() {
    let Some(python) = python() else { return };
    let mut requests = Vec::new();
    let mut expectations = Vec::new();
    for number in 6001..=6094 {
        for case in cases(number) {
            let data = case.load().unwrap();
            let Some(expected) = data.expected else { continue };
            requests.extend([format!("{number} ").as_bytes(), &data.input, b"\0"].concat());
            expectations.push((number, case, expected));
        }
    }

    let mut model = Command::new(python);
    let mut model = model.arg(MODEL).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    model.stdin.take().unwrap().write_all(&requests).unwrap();
    let run = model.wait_with_output().unwrap();
    assert!(run.status.success(), "the model failed");

    let replies = String::from_utf8(run.stdout).unwrap();
    let replies: Vec<&str> = replies.split_terminator('\0').collect();
    assert_eq!(replies.len(), expectations.len());
    for (reply, (number, case, expected)) in replies.iter().zip(expectations) {
        let (kind, output) = reply.split_once(' ').unwrap();
        let place = format!("p{number}/{}", case.name());
        assert!(output.as_bytes() == expected, "{place}: the model prints {output:.200}");
        assert!(kind == "official" || case.is_beyond(), "{place}: start its name with beyond-");
    }
}

#[test]
fn every_exercise_has_cases_for_other_peoples_programs() {
    for number in 6001..=6094 {
        let least = if number <= 6008 { 1 } else { 5 };
        let official = cases(number).iter().filter(|case| !case.is_beyond()).count();
        assert!(official >= least, "p{number} has only {official}");
    }
}

#[test]
fn every_exercise_that_reads_input_has_an_example() {
    for number in 6009..=6094 {
        assert!(cases(number).iter().any(|case| case.name() == "example"), "p{number}");
    }
}

#[test]
fn the_large_power_has_100000_digits() {
    let output = generated_cases("p6038")[0].load().unwrap().expected.unwrap();
    assert_eq!(output.iter().filter(|byte| byte.is_ascii_digit()).count(), 100_000);
}
