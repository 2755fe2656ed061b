//! Every generated case against a recorded hash, so that none changes unseen.
//!
//! A line of `pins.txt` holds a problem, the hash of its light cases and the hash of its huge ones.

use judge_data::{generated_cases, Case, Store};

const PINS: &str = include_str!("pins.txt");

/// FNV-1a, since the hashers of std may change with the Rust version.
fn fnv(mut hash: u64, bytes: &[u8]) -> u64 {
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    }
    hash
}

fn is_huge(case: &Case) -> bool {
    case.is_hard() || case.is_beyond()
}

/// Covers the order, the names, the inputs and the expected outputs.
fn hash(problem: &str, huge: bool) -> String {
    let mut hash = 0xCBF2_9CE4_8422_2325;
    for case in generated_cases(problem).iter().filter(|case| is_huge(case) == huge) {
        let data = case.load().unwrap();
        for part in [case.name().as_bytes(), &data.input, &data.expected.unwrap()] {
            hash = fnv(fnv(hash, part), b"\0");
        }
    }
    format!("{hash:016x}")
}

fn line(problem: &str) -> String {
    format!("{problem} {} {}\n", hash(problem, false), hash(problem, true))
}

fn assert_none_changed(new_lines: String) {
    assert!(
        new_lines.is_empty(),
        "generated cases changed; if that is meant, put this into tests/data/pins.txt:\n{new_lines}"
    );
}

#[test]
fn light_generated_cases_are_as_pinned() {
    let pins = PINS.lines().map(|pin| Vec::from_iter(pin.split(' ')));
    let changed = pins.filter(|pin| hash(pin[0], false) != pin[1]);
    assert_none_changed(changed.map(|pin| line(pin[0])).collect());
}

#[test]
#[ignore = "slow: one case has ten million cells"]
fn all_generated_cases_are_pinned_and_as_pinned() {
    let problems = Store::BuiltIn.problems().unwrap();
    let generating = problems.iter().filter(|problem| !generated_cases(problem).is_empty());
    let lines = generating.map(|problem| line(problem));
    assert_none_changed(lines.filter(|line| !PINS.contains(line)).collect());
}
