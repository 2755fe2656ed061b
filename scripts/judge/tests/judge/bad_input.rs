//! What every shipped problem does with untidy input and with bad input.

use std::io::{Read, Write};
use std::process::{Command, Stdio};

use judge_data::Store;
use predicates::str::{contains, is_empty};
use tool::Rng;

use crate::support::solutions;

/// Exercises in which a space is part of the data.
const SPACES_COUNT: [&str; 4] = ["p6009", "p6017", "p6033", "p6037"];
/// Exercises whose input goes on after the answer.
const INPUT_GOES_ON: [&str; 2] = ["p6071", "p6078"];

/// Each shipped problem that reads something, with a small official case and its answer.
/// Problems that users add make their own promises.
fn small_cases() -> impl Iterator<Item = (String, String, String)> {
    let others = [1097, 1515, 1987, 2580, 2638, 7576, 10026, 11559, 16234, 16236];
    (6009..=6098).chain(others).map(|number| {
        let problem = format!("p{number}");
        let cases = Store::BuiltIn.cases(&problem).unwrap();
        let official = cases.iter().filter(|case| !case.is_beyond() && !case.is_hard());
        // Of the Sudoku boards, the fullest has one answer only.
        let zeros = |input: &[u8]| input.iter().filter(|&&byte| byte == b'0').count();
        let data = official.map(|case| case.load().unwrap());
        let data = data.min_by_key(|data| (data.input.len(), zeros(&data.input)));
        let (input, expected) = data.map(|data| (data.input, data.expected.unwrap())).unwrap();
        (problem, String::from_utf8(input).unwrap(), String::from_utf8(expected).unwrap())
    })
}

fn run(problem: &str, input: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    let input = input.into();
    let shown = format!("{problem} on {:.200?}", String::from_utf8_lossy(&input));
    let mut command = assert_cmd::Command::new(&solutions()[problem]);
    command.write_stdin(input).assert().append_context("case", shown)
}

fn spawn(problem: &str) -> std::process::Child {
    let mut command = Command::new(&solutions()[problem]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn is_refusal(output: &std::process::Output) -> bool {
    let message = String::from_utf8_lossy(&output.stderr);
    output.status.code() == Some(1)
        && message.lines().count() == 1
        && ["error: line ", ": expected ", ", found "].iter().all(|part| message.contains(part))
}

#[test]
fn untidy_input_gives_the_same_answer() {
    for (problem, input, expected) in small_cases() {
        let windows = format!("\u{FEFF}{}", input.replace('\n', "\r\n"));
        let mut forms = vec![
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            windows.into_bytes(),
            input.trim_end_matches('\n').into(),
            input.replace('\n', "\n\n").into(),
        ];
        if !SPACES_COUNT.contains(&problem.as_str()) {
            forms.push(input.replace(' ', "\t").replace('\n', " \u{3000}\n").into());
            forms.push(input.replace([' ', '\n'], "\u{A0}").into());
        }
        for form in forms {
            run(&problem, form).success().stdout(expected.clone()).stderr(is_empty());
        }
    }
}

#[test]
fn no_input_and_a_legacy_encoding_are_refused() {
    for (problem, ..) in small_cases() {
        for input in [&b""[..], b"\xB0\xA1 \xB3\xAA\n"] {
            assert!(is_refusal(run(&problem, input).get_output()), "{problem} on {input:?}");
        }
    }
}

#[test]
fn leftover_input_gets_a_warning_and_the_answer_stands() {
    for (problem, input, expected) in small_cases() {
        let result = run(&problem, format!("{input}surplus\n")).success().stdout(expected);
        if INPUT_GOES_ON.contains(&problem.as_str()) {
            result.stderr(is_empty());
        } else {
            let line = input.lines().count() + 1;
            result.stderr(format!(
                "warning: line {line}: expected no more input, found \"surplus\"\n"
            ));
        }
    }
}

#[test]
fn the_answer_comes_while_the_input_is_still_open() {
    for (problem, input, expected) in small_cases() {
        let mut child = spawn(&problem);
        let mut terminal = child.stdin.take().unwrap();
        terminal.write_all(input.as_bytes()).unwrap();
        assert_eq!(child.wait_with_output().unwrap().stdout, expected.as_bytes(), "{problem}");
    }
}

/// These builds have overflow checks, so a result that a submission would wrap panics here.
#[test]
fn odd_values_are_answered_or_refused() {
    let odd = ["9223372036854775807", "-9223372036854775808", "-1", "0", "2", "nan", "가", ""];
    let mut rng = Rng::new(1);
    for (problem, input, _) in small_cases() {
        for _ in 0..12 {
            let mut words: Vec<_> = input.split_whitespace().collect();
            for _ in 0..rng.within(1..=4).min(words.len()) {
                let place = rng.below(words.len());
                words[place] = rng.pick(&odd);
            }
            let input = words.join("\n");
            let result = run(&problem, input.clone());
            let output = result.get_output();
            assert!(
                output.status.success() || is_refusal(output),
                "{problem} {input:?} {output:?}"
            );
        }
    }
}

#[test]
fn each_rule_of_a_problem_is_enforced() {
    let sudoku = |start: &str| format!("{start}{}", " 0".repeat(81));
    let (twins, no_digit_left) = (sudoku("5 5"), sudoku("1 2 3 4 5 6 7 8 0 0 0 0 0 0 0 0 0 9"));
    let walls = "1 ".repeat(100);
    let refusals = [
        ("p7576", "1000000000 1000000000", "line 1: expected an integer from 1 to 50000000"),
        ("p7576", "2 2\n1 0\n0 2", "line 3: expected an integer from -1 to 1, found \"2\""),
        ("p7576", "2 2\n1 0\n0", "found the end of the input"),
        ("p1987", "1 2\nAb", "found 'b' in column 2"),
        ("p10026", "7072", "an integer from 1 to 7071"),
        ("p2580", &twins, "a board that can be completed"),
        ("p2580", &no_digit_left, "a board that can be completed"),
        ("p2638", "3 3\n0 1 0\n0 1 0\n0 0 0", "line 2: expected 0 on the border"),
        ("p2638", "3 3\n0 0 0\n0 1 1\n0 0 0", "line 3: expected 0 on the border"),
        ("p2638", "3 3\n0 0 0\n0 1 0\n0 1 0", "line 4: expected 0 on the border"),
        ("p16234", "2 0 5", "an integer from 1 to"),
        ("p16236", "2\n0 1\n1 0", "expected a shark (9) in the sea, found none"),
        ("p16236", "2\n9 9\n1 0", "line 2: expected no second shark"),
        ("p16236", "2\n9 7\n1 0", "a fish from 1 to 6"),
        ("p6022", "가나", "six digits"),
        ("p6022", "20034", "six digits"),
        ("p6025", "1 9223372036854775808", "a 64-bit integer"),
        ("p6031", "55296", "the code point of a character"),
        ("p6033", "\u{10FFFF}", "a character that has a next one"),
        ("p6038", "0 -1", "for the base 0"),
        ("p6038", "10 500000", "at most 500,000 digits"),
        ("p6039", "-8 0.5", "a finite real number"),
        ("p6039", "10 400", "a finite real number"),
        ("p6040", "1 0", "a divisor other than 0"),
        ("p6041", "1 0", "a divisor other than 0"),
        ("p6043", "1 -0.0", "a divisor other than 0"),
        ("p6044", "1 0", "a divisor other than 0"),
        ("p6047", "1 127", "within 128 bits"),
        ("p6047", "1 128", "an integer from 0 to 127"),
        ("p6067", "0", "other than 0"),
        ("p6072", "100000001", "a count of at most 100000000"),
        ("p6074", "A", "a letter from a to z"),
        ("p6081", "-A", "without a minus sign"),
        ("p6083", "1000000 10001 1", "at most 10^10 mixes"),
        ("p6089", "2 2 127", "a result within 128 bits"),
        ("p6092", "1\n24", "an integer from 1 to 23"),
        ("p6095", "1\n20 1", "line 2: expected an integer from 1 to 19, found \"20\""),
        ("p6097", "2 3\n1\n1 0 3 1", "an integer from 1 to 2"),
        ("p6098", &walls, "room for the ant"),
    ];
    for (problem, input, message) in refusals {
        run(problem, input).code(1).stdout(is_empty()).stderr(contains(message));
    }
}

/// No board follows the header that passes the cap, so the refusal does not wait for one.
#[test]
fn work_past_a_cap_is_refused_before_it_starts() {
    let fields = format!("1000000\n{}2000 2000", "2000 2000 0\n".repeat(12));
    let boards = format!("1000000\n{}1000", "1000 0 0 0 0\n".repeat(20));
    let refusals = [
        ("p1012", &*fields, "line 14: expected at most 50,000,000 cells in all, found 52000000"),
        ("p7562", &boards, "line 22: expected at most 20,000,000 squares in all, found 21000000"),
        ("p1600", "100\n1000 1000", "line 2: expected cells × (K + 1) of at most 50,000,000"),
        ("p14442", "1000 1000 50", "of at most 50,000,000, found 51000000"),
    ];
    for (problem, input, message) in refusals {
        run(problem, input).code(1).stderr(contains(message));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = spawn("p6083");
    child.stdin.take().unwrap().write_all(b"127 127 127\n").unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 6]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
