//! The search for a counterexample.

use std::fs;

use assert_cmd::prelude::*;
use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{puppet, stdout, Scratch};

/// Prints as many numbers as its size, and one more.
const GENERATOR: &str = "fn main() {
    let words: Vec<u64> = std::env::args().skip(1).map(|word| word.parse().unwrap()).collect();
    (0..=words[1]).for_each(|index| println!(\"{}\", (words[0] >> (index % 20)) % 10));
}";

/// A program that prints `answer`, an expression over the `lines` of its input.
fn program(answer: &str) -> String {
    let lines = "let lines: Vec<String> = std::io::stdin().lines().flatten().collect();";
    format!("fn main() {{ {lines} println!(\"{{}}\", {answer}); }}")
}

#[test]
fn a_failure_is_shrunk_saved_and_can_be_repeated() {
    let scratch = Scratch::new();
    let line = "stress 7576 --with a.rs --seed 7 -o bad.in";
    let run = scratch.write("a.rs", include_str!("programs/tomato.rs")).judge(line).code(1);
    let first = stdout(&run);
    run.stdout(contains("WA on p7576").and(contains("\nexpected\n")).and(contains("\nactual\n")))
        .stdout(contains("Seed: 7"))
        .stdout(contains("judge replay p7576 bad.in").and(contains("judge trace p7576 bad.in")));

    let input = fs::read_to_string(scratch.path("bad.in")).unwrap();
    judge_data::find_model("p7576").unwrap().validate(&input).unwrap();
    assert!((32..=42).contains(&input.split_whitespace().count()), "{input}");

    scratch.write("bad.in", "mine").judge(line).code(2).stderr(contains("--force"));
    assert_eq!(fs::read_to_string(scratch.path("bad.in")).unwrap(), "mine");
    scratch.judge(&format!("{line} --force")).code(1).stdout(first);
    assert_eq!(fs::read_to_string(scratch.path("bad.in")).unwrap(), input);
}

#[test]
fn a_right_program_ends_the_search_by_itself() {
    let scratch = Scratch::new();
    scratch.write("a.rs", include_str!("../../../../crates/codeup/p6095/src/main.rs"));
    let run = scratch.judge("stress 6095 --with a.rs --seconds 0.2 -o bad.in").success();
    run.stdout(contains("No counterexample").and(contains("generated input")));
    assert!(!scratch.path("bad.in").exists());
}

#[test]
fn without_a_generator_the_smallest_failing_case_is_reported() {
    let scratch = Scratch::new();
    scratch.make_checkout().facts("p1", "");
    for (name, input, expected) in
        [("a", "1 2 3\n", "6"), ("b", "1 2\n", "3"), ("c", "1\n", "1"), ("beyond-d", "2", "3")]
    {
        scratch.case(&format!("judge-data/p1/{name}"), input, expected);
    }
    let run = scratch.judge_puppet("stress 1").code(1);
    run.stdout(contains("Found in case b.").and(contains("replay").not()));
    let [kept] = &scratch.listing("tmp")[..] else { panic!("expected one file") };
    assert_eq!(fs::read(scratch.path("tmp").join(kept)).unwrap(), b"1 2\n");

    scratch.write(&format!("tmp/{kept}"), "edited").judge_puppet("stress 1").code(1);
    assert_eq!(fs::read(scratch.path("tmp").join(kept)).unwrap(), b"edited");
}

#[test]
fn users_bring_their_own_generator_and_reference() {
    let scratch = Scratch::new();
    scratch.write("gen.rs", GENERATOR).write("ref.rs", program("lines.iter().max().unwrap()"));
    scratch.write("a.rs", program("lines.iter().take(3).max().unwrap()"));
    let line = "stress --with a.rs --generator gen.rs --reference ref.rs --seed 1 -o bad.in";
    scratch.judge(line).code(1);
    assert_eq!(fs::read_to_string(scratch.path("bad.in")).unwrap().lines().count(), 4);
}

#[test]
fn a_helper_that_fails_is_not_a_counterexample() {
    let scratch = Scratch::new();
    scratch.write("gen.rs", "fn main() { println!(\"panic\"); }");
    let mut judge = scratch.command("stress --generator gen.rs");
    for flag in ["--with", "--reference"] {
        judge.arg(flag).arg(puppet());
    }
    let run = judge.assert().code(2);
    run.stderr(contains("the reference got RE: panic: no tomato"));
    let run = scratch.judge_puppet("stress 7576 --generator gen.rs").code(2);
    run.stderr(contains("printed an invalid input"));
}
