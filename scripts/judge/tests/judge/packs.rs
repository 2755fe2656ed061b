//! Packs of programs. The tiny ones here are in Python and C++, and need no testlib.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use assert_cmd::prelude::*;
use predicates::prelude::*;
use predicates::str::contains;

use crate::support::{installed, json_lines, stdout, verdicts, Scratch};

const RIGHT: &str = "input(); print(max(map(int, input().split())))";
/// It takes 0 for a start, as if no number were negative.
const WRONG: &str = "input(); print(max(0, *map(int, input().split())))";
const GENERATOR: &str = "import random, sys
random.seed(sys.argv[1]); n = random.randint(2, 4)
print(n); print(*(random.randint(-99, 40) for _ in range(n)))";
const VALIDATOR: &str = r#"#include <cstdio>
int main() {
    int n, a;
    if (scanf("%d", &n) != 1 || n < 1 || getchar() != '\n') return fputs("FAIL bad n", stderr), 3;
    while (n--) if (scanf("%d", &a) != 1 || getchar() != (n ? ' ' : '\n')) return fputs("FAIL bad list", stderr), 3;
    return getchar() == EOF ? 0 : 3;
}"#;
const METADATA: &str =
    "title: \"최댓값 \\\"1\\\"\"\ntimeLimitMs: 1500 # ms\nmemoryLimitMb: 128\nauthors:\n  a: b\n";

fn has_tools() -> bool {
    installed(&["python3", "python"]) && installed(&["g++"])
}

/// A pack whose BOJ 31001 asks for the greatest of a list, beside a right and a wrong program.
fn pack() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("right/31001.py", RIGHT).write("wrong/31001.py", WRONG);
    let files = [("metadata.yaml", METADATA), ("correct.py", RIGHT), ("generator.py", GENERATOR)];
    for (name, text) in files.into_iter().chain([("validator.cpp", VALIDATOR)]) {
        add(&scratch, name, text);
    }
    add(&scratch, "additional_1.in", "1\n7\n").case(
        "pack/testcase/boj/31001/sample_1",
        "2\n1 5\n",
        "5\n",
    );
    scratch
}

fn add<'a>(scratch: &'a Scratch, name: &str, text: &str) -> &'a Scratch {
    scratch.write(&format!("pack/testcase/boj/31001/{name}"), text)
}

fn failing_input(run: &assert_cmd::assert::Assert) -> String {
    json_lines(&run.get_output().stdout).last().unwrap()["input"].as_str().unwrap().to_owned()
}

#[test]
fn a_right_program_passes_and_the_summary_says_on_what() {
    if !has_tools() {
        return;
    }
    let scratch = pack();
    let before = scratch.listing("pack/testcase/boj/31001");
    let run = scratch.judge("test right/31001.py --pack pack --seconds 0.5").success();
    run.stdout(contains("2 AC, and ").and(contains("of 6500 ms"))).stdout(contains(
        "Data: boj/31001 of the pack pack. It has no large input, so speed was not tested",
    ));
    assert_eq!(scratch.listing("pack/testcase/boj/31001"), before);

    add(&scratch, "singlegen_1.py", "print(30000); print(*range(30000))");
    let mut by_variable = scratch.command("test right --seconds 0 --verbose");
    let run = by_variable.env("GRIDKIT_PACK", "pack").assert().success();
    run.stdout(contains("AC  p31001 singlegen_1.py").and(contains("speed").not()));
}

#[test]
fn a_failure_is_shrunk_only_as_far_as_the_validator_allows() {
    if !has_tools() {
        return;
    }
    let scratch = pack();
    let line = "test wrong/31001.py --pack pack --json --seconds 60";
    let run = scratch.judge(line).code(1);
    assert_eq!(verdicts(&run), "sample_1=AC additional_1=AC random=WA");
    assert_eq!(failing_input(&run), "1\n-1\n");
    scratch.judge("stress wrong/31001.py --pack pack").code(1).stdout(contains("  2 | -1\n"));

    fs::remove_file(scratch.path("pack/testcase/boj/31001/validator.cpp")).unwrap();
    let unedited = failing_input(&scratch.judge(line).code(1));
    assert!(unedited.starts_with("2\n-"), "{unedited}");

    let run = add(&scratch, "validator.cpp", VALIDATOR);
    let run = add(run, "testcase_2.txt", "3\n-70 -8 -33\n").judge(line).code(1);
    assert!(verdicts(&run).ends_with("testcase_2=WA shrunk=WA"));
    assert_eq!(failing_input(&run), "1\n-1\n");
}

#[test]
fn run_validates_and_answers_and_the_problem_can_be_listed_and_shown() {
    if !has_tools() {
        return;
    }
    let scratch = pack();
    let run = |input: &str| {
        let mut judge = assert_cmd::Command::from(scratch.command("run 31001 - --pack pack"));
        judge.write_stdin(input).assert()
    };
    add(&scratch, "correct.py", &format!("{RIGHT}; print(' ')"));
    run("2 \r\n4 9").success().stdout("9\n");
    run("3\n4 9\n")
        .code(2)
        .stdout("")
        .stderr(contains("the validator refuses the input: bad list"));
    assert_eq!(stdout(&scratch.judge("list 최댓값 pack --pack pack")).lines().count(), 1);
    let page =
        contains("p31001 최댓값 \"1\"").and(contains("1.5 s, 128 MB")).and(contains("2 | 1 5"));
    scratch.judge("show boj.kr/31001 --pack pack").success().stdout(page);
    add(&scratch, "metadata.yaml", "memoryLimitMb: 2");
    scratch.judge("show 31001 --pack pack").success().stdout(contains("10 s, 4 MB"));
    scratch.judge("show 31001").code(2).stderr(contains("add `--pack DIR`"));
    scratch.judge("show ../testcase/boj/31001 --pack pack").code(2);
    scratch.judge("show 31001 --pack right").code(2).stderr(contains("right is not a pack"));
}

#[test]
fn our_model_wins_and_another_sites_number_does_not() {
    let scratch = Scratch::new();
    for number in [7576, 6025] {
        scratch.write(&format!("pack/testcase/boj/{number}/metadata.yaml"), "title: theirs");
    }
    for word in ["7576", "boj/7576", "6025"] {
        scratch
            .judge(&format!("show {word} --pack pack"))
            .success()
            .stdout(contains("theirs").not());
    }
    scratch.judge("show boj.kr/6025 --pack pack").success().stdout(contains("boj/6025 theirs"));
}

#[test]
fn the_packs_trouble_is_never_the_users_verdict() {
    if !has_tools() {
        return;
    }
    let scratch = pack();
    for (name, text) in [
        ("metadata.yaml", "timeLimitMs: soon"),
        ("correct-1.py", "print(0)"),
        ("correct-2.py", "1 / 0"),
        ("correct-3.go", ""),
        ("correct-4.c", "nonsense"),
        ("generator_bad.py", "print(0)"),
        ("singlegen_bad.py", "exit(1)"),
        ("additional_2.in", "5\n1\n"),
    ] {
        add(&scratch, name, text);
    }
    let run = scratch.judge("test right/31001.py --pack pack --seconds 2").success();
    let notes = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
    run.stdout(contains("2 AC, and "));
    for trouble in [
        "metadata.yaml is left out: line 1: expected a whole number",
        "correct-1.py is left out: it disagrees with sample_1",
        "correct-2.py is left out: on sample_1, it got RE: ZeroDivisionError",
        "correct-3.go is left out: its language",
        "correct-4.c is left out: it does not compile",
        "generator_bad.py is left out: with the seed",
        "case singlegen_bad.py is left out: it got RE",
        "case additional_2 is left out: the validator refuses",
    ] {
        assert_eq!(notes.matches(trouble).count(), 1, "{trouble}\n{notes}");
    }

    let run =
        add(&scratch, "correct.py", "print(0)").judge("test right/31001.py --pack pack --json");
    assert_eq!(verdicts(&run), "sample_1=AC");
    run.success().stderr(contains("no reference works here"));
}

#[test]
fn a_problem_is_judged_on_what_little_it_has_or_says_what_it_lacks() {
    if !installed(&["python3", "python"]) {
        return;
    }
    let scratch = Scratch::new();
    let write = |name: &str, text| scratch.write(&format!("pack/testcase/koi/9/{name}"), text);
    let test = |id: &str| scratch.judge(&format!("test koi/9/{id} a.py --pack pack --seconds 0"));
    scratch.write("a.py", RIGHT);
    write("1/correct.py", RIGHT);
    test("1").code(2).stderr(contains("koi/9/1 in the pack: there is no input and no generator"));
    write("1/generator.py", GENERATOR);
    test("1").success().stdout(contains("koi/9/1: 1 AC; "));

    write("2/metadata.yaml", "");
    write("2/additional_1.in", "1\n7\n");
    write("2/validator.cpp", "is never built");
    let run = test("2").code(2).stderr(contains("there is no reference"));
    run.stderr(contains("validator").not());

    write("3/metadata.yaml", "outputOnly: true");
    write("3/correct.py", "print(3)").write("a.py", "print(3)");
    test("3").success().stdout(contains("no-input").and(contains("speed").not()));
}

#[test]
fn a_blank_line_counts_only_where_the_format_has_them() {
    if !installed(&["python3", "python"]) {
        return;
    }
    let scratch = Scratch::new();
    add(&scratch, "correct.py", "print(input() + input())");
    scratch.write("31001.py", "a, b = open(0).read().split(); print(a + b)");
    let line = "test 31001.py --pack pack --seconds 1 --json";
    let seldom = "import sys; print('a' * (int(sys.argv[1]) % 2 == 0)); print('b')";
    add(&scratch, "generator.py", seldom);
    assert_eq!(verdicts(&scratch.judge(line).success()), "generator.py=AC");
    add(&scratch, "generator.py", "print(); print('b')");
    assert_eq!(verdicts(&scratch.judge(line).code(1)), "generator.py=RE");
}

#[test]
fn a_checker_decides_unless_it_is_broken() {
    if !has_tools() {
        return;
    }
    let scratch = pack();
    let checker = r#"#include <cstdio>
        int main(int, char **files) {
            double got, want;
            if (fscanf(fopen(files[2], "r"), "%lf", &got) + fscanf(fopen(files[3], "r"), "%lf", &want) < 2) return 2;
            return got == want ? 0 : (fputs("not the greatest", stderr), 1);
        }"#;
    add(&scratch, "checker.cpp", checker)
        .write("31001.py", "input(); print(float(input().split()[-1]))");
    let line = "test 31001.py --pack pack --seconds 0";
    scratch.judge(line).success();
    let run = add(&scratch, "additional_2.in", "2\n5 1\n").judge(line).code(1);
    run.stdout(contains("the checker says: not the greatest"));

    let run =
        add(&scratch, "checker.cpp", "int main() { return 1; }").judge(&format!("{line} --json"));
    assert_eq!(verdicts(&run), "sample_1=NJ additional_1=NJ additional_2=NJ");
    run.code(2).stderr(contains("checker.cpp cannot judge"));
    scratch.write("31001.py", "input(); a = input().split(); print(max(a) + '.0' * (len(a) - 1))");
    scratch.judge(line).code(2).stdout(contains("1 AC, 2 NJ"));
}

#[test]
fn a_program_is_built_once_and_only_when_needed_even_by_two_judges() {
    if !has_tools() {
        return;
    }
    let scratch = pack();
    add(&scratch, "generator_unused.cpp", "int main() {}");
    let line = "test right/31001.py --pack pack --seconds 0";
    let judges = [(); 2]
        .map(|()| scratch.command(line).stdout(std::process::Stdio::null()).spawn().unwrap());
    assert!(judges.map(|mut judge| judge.wait().unwrap().success()) == [true; 2]);
    let [entry] = &scratch.listing("cache/gridkit/programs")[..] else {
        panic!("expected the validator alone")
    };

    let source = scratch.path(&format!("cache/gridkit/programs/{entry}/judged.cpp"));
    fs::remove_file(&source).unwrap();
    scratch.judge(line).success().stderr(contains("left out").not());
    assert!(!source.exists());
    fs::remove_file(source.with_file_name(format!("main{EXE_SUFFIX}"))).unwrap();
    scratch.judge(line).success().stderr(contains("left out").not());
    assert!(source.exists());
    add(&scratch, "validator.cpp", "int main() { return 3; }")
        .judge(line)
        .stderr(contains("validator refuses"));
}
