//! Problems that we do not know, and samples beside the file.

use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{installed, verdicts, Scratch};

const ECHO: &str =
    "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap()); }";

#[test]
fn a_file_is_judged_on_its_own_samples_and_no_others() {
    let scratch = Scratch::new();
    scratch.write("31001.rs", ECHO).write("31002.rs", ECHO).write("31003.rs", ECHO);
    for stem in ["31001", "31001-2", "31001/a"] {
        scratch.case(stem, "1\n", "1\n");
    }
    for stem in ["31002", "310011", "31002/b", "31001/31002", "loose"] {
        scratch.case(stem, "1\n", "2\n");
    }
    scratch.write("31001-scratch.in", "1\n");
    let run = scratch.judge("test 31001.rs --json").success();
    assert_eq!(verdicts(&run), "31001=AC 31001-2=AC 31001/a=AC");
    run.stderr(contains("p31001 is not a known problem"));
    scratch.judge("test 31003.rs").code(2).stderr(contains("--pack DIR"));

    let rows = contains("AC  p31001").and(contains("WA  p31002")).and(contains("have): 31003.rs"));
    scratch.judge("test .").code(1).stdout(rows);
}

#[test]
fn every_case_counts_in_a_folder_named_after_the_problem() {
    let scratch = Scratch::new();
    scratch.write("31001/Main.rs", ECHO).case("31001/1", "1\n", "1\n").case(
        "31001/31002",
        "1",
        "2",
    );
    assert_eq!(verdicts(&scratch.judge("test 31001/Main.rs --json").success()), "1=AC");
}

#[test]
fn an_unknown_problem_keeps_bojs_rules_however_it_is_named() {
    let scratch = Scratch::new();
    scratch.write("boj/31001.rs", ECHO).case("boj/31001", "1 2\n", "1\n2\n");
    for line in ["boj/31001.rs", "31001 boj/31001.rs", "boj/31001.rs --cases boj"] {
        scratch.judge(&format!("test {line}")).success();
    }
}

#[test]
fn a_folder_of_many_problems_cases_is_not_mixed() {
    let scratch = Scratch::new();
    scratch.write("31001.rs", ECHO).case("31001", "1\n", "1\n").case("31002", "1\n", "2\n");
    assert_eq!(verdicts(&scratch.judge("test 31001.rs --cases . --json").success()), "31001=AC");
}

#[test]
fn samples_join_our_cases_unless_they_are_wrong() {
    let scratch = Scratch::new();
    scratch.write("14503.rs", include_str!("programs/vacuum.rs"));
    let room = "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n";
    scratch.case("14503", room, "1\n").case("14503-old", room, "7\n");
    let run = scratch.judge("test 14503.rs --json --seconds 0").success();
    assert!(verdicts(&run).starts_with("14503=AC example=AC"), "{}", verdicts(&run));
    run.stderr(contains("case 14503-old is left out, as its output is wrong"));
}

#[test]
fn stress_and_run_need_no_named_problem() {
    let scratch = Scratch::new();
    scratch
        .write("7576.rs", include_str!("programs/tomato.rs"))
        .write("31001.rs", ECHO)
        .write("a.in", "5\n");
    scratch.judge("stress 7576.rs").code(1).stdout(contains("WA on p7576"));
    for line in ["run 31001 a.in --with 31001.rs", "run 31001.rs a.in", "run a.in --with 31001.rs"]
    {
        scratch.judge(line).success().stdout("5\n");
    }
}

#[test]
fn stress_names_a_wrong_reference_and_offers_no_replay_that_is_not_there() {
    if installed(&["python3", "python"]) {
        let scratch = Scratch::new();
        scratch.write("a.py", "print(0)");
        let run = scratch.judge("stress 13458 a.py --reference a.py").code(2);
        run.stdout("").stderr(contains("the reference is itself wrong on case"));
        scratch.judge("stress 13458 a.py").code(1).stdout(contains("replay").not());
    }
}

#[test]
#[cfg(unix)]
fn an_archive_is_followed_through_links_and_says_what_it_left_out() {
    use std::os::unix::fs::symlink;
    let scratch = Scratch::new();
    scratch
        .write("elsewhere/31001.rs", ECHO)
        .case("elsewhere/31001", "1", "1")
        .write("all/1000.go", "");
    let executable = std::os::unix::fs::PermissionsExt::from_mode(0o755);
    std::fs::set_permissions(scratch.path("all/1000.go"), executable).unwrap();
    for (to, link) in [("../elsewhere", "all/linked"), ("..", "all/up"), ("gone", "all/broken")] {
        symlink(to, scratch.path(link)).unwrap();
    }
    let said = contains("(cannot be read): all/broken").and(contains("around the folder): all/up"));
    let said = said.and(contains("(no supported language): all/1000.go"));
    scratch
        .judge("test all")
        .success()
        .stdout(contains("AC  p31001 all/linked/31001.rs").and(said));
}
