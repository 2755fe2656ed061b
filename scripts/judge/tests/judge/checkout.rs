//! The judge on the crates of a checkout.

use assert_cmd::prelude::*;
use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{verdicts, Scratch};

const RIGHT: &str = "fn main() {\n    println!(\"{}\", gridkit::answer());\n}\n";

fn checkout() -> Scratch {
    let scratch = Scratch::new();
    scratch.make_checkout().solution("p1", RIGHT).facts("p1", "title_en = 'Answer'");
    scratch.case("judge-data/p1/1", "", "42\n");
    scratch
}

#[test]
fn a_problem_that_is_not_ready_does_not_stop_the_others() {
    let scratch = checkout();
    scratch.solution("p0", "fn main() { nonsense }").facts("p0", "");
    scratch.solution("p2", RIGHT).facts("p2", "");
    scratch.solution("p3", RIGHT);
    scratch.solution("p4", RIGHT).facts("p4", "colour = 1");
    scratch.facts("p5", "");
    for problem in ["p0", "p4", "p5"] {
        scratch.case(&format!("judge-data/{problem}/1"), "", "42\n");
    }
    (scratch.judge("test").code(1))
        .stdout(contains("p0: CE").and(contains("`nonsense`")))
        .stdout(contains("p1: 1 AC"))
        .stdout(contains("1 problem accepted on 1 case; not accepted: p4, p0"))
        .stderr(contains("p2 has no cases yet").and(contains("p3 has no cases yet")))
        .stderr(contains("problem.toml:3"))
        .stderr(contains("no crate p5"));
    assert_eq!(verdicts(&scratch.judge("test 0 1 --json").code(1)), "-=CE 1=AC");
    scratch.judge("test 1 2").success();
    scratch.judge("test 2").code(2);
    scratch.judge("list").stdout(contains("Answer").and(contains("(no facts yet)")));
}

#[test]
fn files_on_disk_are_used_at_once_and_our_crates_get_every_case() {
    let scratch = checkout();
    scratch.case("judge-data/p1/beyond-2", "", "43\n").case("more/p1/other", "", "42\n");
    assert_eq!(verdicts(&scratch.judge("test --json").code(1)), "1=AC beyond-2=WA");
    assert_eq!(verdicts(&scratch.judge("test --json --cases more").success()), "other=AC");
    scratch.judge("test --cases crates").code(2).stderr(contains("no folder named after"));
    scratch.judge("show 7576").code(2);

    let mut from_below = scratch.command("run 1 1.in");
    from_below.current_dir(scratch.path("judge-data/p1")).assert().success().stdout("42\n");
}

#[test]
fn inlined_judges_the_single_file() {
    let scratch = checkout();
    scratch.solution("p1", "fn main() {\n    print!(\"{}\", cfg!(gridkit_submission));\n}\n");
    scratch.case("judge-data/p1/1", "", "true\n");
    assert_eq!(verdicts(&scratch.judge("test --inlined --json").success()), "1=AC");
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn inlined_as_c_judges_the_c_file() {
    if crate::support::installed(&["gcc"]) {
        let scratch = checkout();
        scratch.solution("p2", "fn main() {\n    std::thread::yield_now();\n}\n").facts("p2", "");
        scratch.case("judge-data/p2/1", "", "");
        assert_eq!(verdicts(&scratch.judge("test --inlined --lang c --json")), "1=AC -=CE");
    }
}
