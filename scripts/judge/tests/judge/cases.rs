//! Where cases come from, and which of them apply.

use predicates::prelude::*;
use predicates::str::contains;
use tool::Rng;

use crate::support::{verdicts, Scratch};

const DYNAMIC: &[u8] = include_bytes!("gzip/dynamic.in.gz");

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn files_from_windows_just_work() {
    let scratch = Scratch::new();
    scratch
        .case("bom", "\u{FEFF}가 1\n", "\u{FEFF}가 1\n")
        .case("crlf", "1\r\n2\r\n", "1\n2\n")
        .case("utf16-in", utf16("가\r\n"), "가\n")
        .case("utf16-out", "가\n", utf16("가\r\n"));
    scratch.judge_puppet("test --cases .").success().stdout(contains("4 AC"));
}

#[test]
fn an_input_without_an_expected_output_is_not_judged() {
    let scratch = Scratch::new();
    scratch.write("alone.in", "5\n");
    assert_eq!(verdicts(&scratch.judge_puppet("test --cases . --json").code(2)), "alone=NJ");
    let run = scratch.case("paired", "5\n", "5\n").judge_puppet("test --cases .").code(1);
    run.stdout(contains("not judged")).stdout(contains("1 AC, 1 NJ"));
}

#[test]
fn a_folder_named_after_the_problem_comes_before_plain_files() {
    for folder in ["p6025", "6025"] {
        let scratch = Scratch::new();
        scratch.case("plain", "1\n", "1\n").case(&format!("{folder}/inner"), "1\n", "1\n");
        assert_eq!(verdicts(&scratch.judge_puppet("test 6025 --cases . --json")), "inner=AC");
        assert_eq!(verdicts(&scratch.judge_puppet("test 6026 --cases . --json")), "plain=AC");
    }
}

#[test]
fn no_cases_is_no_success() {
    let scratch = Scratch::new();
    scratch.judge_puppet("test 6025 --cases .").code(2).stderr(contains("NAME.in and NAME.out"));
    scratch.judge_puppet("test 6025 --cases gone").code(2).stderr(contains("gone"));
}

#[test]
fn other_peoples_programs_get_only_valid_inputs() {
    let scratch = Scratch::new();
    scratch
        .case("beyond-wide", "2 2\n1 1\n1 1\n", "0\n")
        .case("too-small", "1 1\n1\n", "0\n")
        .case("valid", "2 2\n1 1\n1 1\n", "0\n");
    let run = scratch.judge_puppet("test 7576 --cases . --json");
    assert_eq!(verdicts(&run), "valid=WA");
    run.stderr(contains("too-small is left out")).stderr(contains("1 case beyond"));
}

/// A solved Sudoku, and another for each `shift`.
fn solved(shift: usize) -> String {
    let cell = |at: usize| (at / 9 * 3 + at / 27 + at % 9 + shift) % 9 + 1;
    (0..81).map(|at| format!("{}{}", cell(at), if at % 9 == 8 { '\n' } else { ' ' })).collect()
}

#[test]
fn any_right_sudoku_is_accepted() {
    let (printed, other) = (solved(0), solved(1));
    let scratch = Scratch::new();
    scratch
        .write("fixed.rs", format!("fn main() {{ print!({printed:?}); }}"))
        .case("empty", "0 0 0 0 0 0 0 0 0\n".repeat(9), &other)
        .case("one-blank", other.replacen('1', "0", 1), &other);
    let run = scratch.judge("test 2580 --cases . --with fixed.rs --json");
    assert_eq!(verdicts(&run), "empty=AC one-blank=WA");
}

#[test]
fn the_checker_key_chooses_the_checker() {
    let scratch = Scratch::new();
    scratch.make_checkout().case("judge-data/p1/1", solved(0), solved(1));
    for name in ["sudoku", "p2580"] {
        scratch.facts("p1", &format!("checker = '{name}'")).judge_puppet("test 1").success();
    }
    scratch.facts("p1", "").judge_puppet("test 1").code(1);
    scratch.facts("p2580", "checker = 'chess'").case("judge-data/p2580/1", solved(0), solved(0));
    let refusal = contains("expected one of sudoku, ").and(contains("found `chess`"));
    scratch.judge_puppet("test 2580").code(2).stderr(refusal);
}

#[test]
fn cases_are_found_as_people_keep_them_and_a_stray_file_gets_a_note() {
    let scratch = Scratch::new();
    scratch.case("1", "1\n", "1\n").write("1.ans", "2\n").case("secret/1", "1\n", "2\n");
    scratch.write("2.in.txt", "1\n").write("2.out.txt", "1\n").write("3.out", "1\n");
    let run = scratch.judge_puppet("test --cases . --json");
    assert_eq!(verdicts(&run), "1=WA 2=AC secret/1=WA");
    run.stderr("note: not used as cases: 1.out, 3.out\n");
}

#[test]
fn a_gzipped_case_in_a_problems_folder_is_validated_too() {
    let scratch = Scratch::new();
    scratch.make_checkout().facts("p7576", "").write("judge-data/p7576/packed.in.gz", DYNAMIC);
    scratch.judge_puppet("test 7576").stderr(contains("packed is left out"));
}

#[test]
fn a_no_break_space_in_an_expected_output_is_a_space_unless_the_input_has_one() {
    let scratch = Scratch::new();
    scratch.case("pasted", "3\n\n2 1\n", "3\n\u{A0}\n2\u{A0}1\n");
    scratch.case("read", "a\u{A0}b\n", "a\u{A0}b\n");
    assert_eq!(verdicts(&scratch.judge_puppet("test --cases . --json")), "pasted=AC read=AC");
}

#[test]
fn a_model_lays_out_an_input_however_it_was_pasted() {
    const CLEAN: &str = "2 2\n1 0\n0 0\n";
    let scratch = Scratch::new();
    let pasted = ["2 2 1 0 0 0", "\n2 2\n\n1 0\n\n0 0\n", "2\u{A0}2\n 1\t0 \n0\u{3000}0"];
    for (index, input) in pasted.iter().enumerate() {
        scratch.case(&format!("cases/{index}"), input, "2\n");
        scratch.judge_puppet(&format!("run 7576 cases/{index}.in")).success().stdout(CLEAN);
    }
    let program = format!(
        "fn main() {{
        assert_eq!(std::io::read_to_string(std::io::stdin()).unwrap(), {CLEAN:?});
        println!(\"2\");
    }}"
    );
    let run = scratch.write("a.rs", program).judge("test 7576 a.rs --cases cases --json");
    assert_eq!(verdicts(&run), "0=AC 1=AC 2=AC");
}

#[test]
fn without_a_model_an_input_keeps_its_spaces_and_blank_lines() {
    let scratch = Scratch::new();
    scratch.write("pasted", " a\u{A0} b \n\nc");
    scratch.judge_puppet("run 6017 pasted").success().stdout(" a  b \n\nc\n");
}

#[test]
fn gzipped_cases_are_read() {
    let number = |i: usize| format!("{} {}", i * i % 97, if i % 20 == 19 { "\n" } else { "" });
    let scratch = Scratch::new();
    scratch
        .write("dynamic.in.gz", DYNAMIC)
        .write("dynamic.out", (0..600).map(number).collect::<String>())
        .write("fixed.in", "1 1 1 1 1 1 1 1\n")
        .write("fixed.out.gz", include_bytes!("gzip/fixed.in.gz"))
        .write("stored.in.gz", include_bytes!("gzip/stored.in.gz"))
        .write("stored.out", "first\nsecond\n");
    let run = scratch.judge_puppet("test --cases . --json");
    assert_eq!(verdicts(&run), "dynamic=AC fixed=AC stored=AC");
}

#[test]
fn damaged_gzip_is_an_error_and_never_a_panic() {
    let scratch = Scratch::new();
    let mut rng = Rng::new(1952);
    for _ in 0..60 {
        let mut bytes = DYNAMIC.to_vec();
        // The first 10 bytes and the last 4 hold nothing that could change the text.
        let at = rng.within(10..=bytes.len() - 6);
        if rng.chance(20) {
            bytes.truncate(at);
        } else {
            bytes[at] = !bytes[at];
        }
        let run = scratch.write("1.in.gz", bytes).judge_puppet("test --cases .");
        run.code(2).stderr(contains("1.in.gz: the gzip data").and(contains("panicked").not()));
    }
}
