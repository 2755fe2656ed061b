//! The cases that are made from a seed instead of being stored.

use crate::{find_model, Case, CaseData};
use std::fmt::Write;
use tool::Rng;

/// The most numbers that a roll call may have.
const CALLS: usize = 10_000;
/// The highest number on the roll.
const STUDENTS: i64 = 23;

/// The fixed generated cases of `problem`, to run after its stored ones. Most exercises have none.
pub fn generated_cases(problem: &str) -> Vec<Case> {
    if let Some(model) = find_model(problem) {
        return model.cases();
    }
    match problem {
        "p6038" => vec![case("beyond-hard-100000-digits", || power(-3, 209_589))],
        "p6083" => vec![
            case("hard-127-24-23", || light_mixes([127, 24, 23])),
            case("beyond-hard-127-127-127", || light_mixes([127; 3])),
        ],
        "p6092" => vec![
            case("10000-of-one-number", || tally(&[STUDENTS; CALLS])),
            case("hard-10000-random", || tally(&random_calls(6092, 1, STUDENTS))),
        ],
        "p6093" => vec![case("hard-10000-random", || reversal(&random_calls(6093, 1, STUDENTS)))],
        "p6094" => vec![
            case("10000-falling", || minimum(&Vec::from_iter((20_001..=30_000).rev()))),
            case("10000-rising", || minimum(&Vec::from_iter(-5000..5000))),
            case("hard-10000-random", || minimum(&random_calls(6094, -(1 << 31), (1 << 31) - 1))),
        ],
        _ => Vec::new(),
    }
}

/// `make` gives the input and the output.
fn case(
    name: impl Into<String>,
    make: impl Fn() -> (String, String) + Send + Sync + 'static,
) -> Case {
    Case::lazy(name, move || CaseData::from(make()))
}

/// Long multiplication, 18 digits a limb. `base` is small, and not 0, 1 or -1.
fn power(base: i32, exponent: u32) -> (String, String) {
    const LIMB: u128 = 10_u128.pow(18);
    let magnitude = u128::from(base.unsigned_abs());
    let factors_a_pass = LIMB.ilog(magnitude);
    let mut limbs = vec![1];
    for done in (0..exponent).step_by(factors_a_pass as usize) {
        let factor = magnitude.pow(factors_a_pass.min(exponent - done));
        let mut carry = 0;
        for limb in &mut limbs {
            let product = *limb * factor + carry;
            carry = product / LIMB;
            *limb = product - carry * LIMB;
        }
        limbs.extend((carry > 0).then_some(carry));
    }
    let digits: String = limbs.iter().rev().map(|limb| format!("{limb:018}")).collect();
    let sign = if base < 0 && exponent % 2 == 1 { "-" } else { "" };
    (format!("{base} {exponent}\n"), format!("{sign}{}\n", digits.trim_start_matches('0')))
}

fn light_mixes(levels: [i64; 3]) -> (String, String) {
    let mut output = String::new();
    for red in 0..levels[0] {
        for green in 0..levels[1] {
            for blue in 0..levels[2] {
                writeln!(output, "{red} {green} {blue}").expect("a String takes any text");
            }
        }
    }
    (line(&levels), output + &line(&[levels.iter().product()]))
}

fn random_calls(seed: u64, lowest: i64, highest: i64) -> Vec<i64> {
    let mut rng = Rng::new(seed);
    (0..CALLS).map(|_| lowest + (rng.bits() % (highest - lowest + 1) as u64) as i64).collect()
}

fn tally(calls: &[i64]) -> (String, String) {
    let count = |student| calls.iter().filter(|&&call| call == student).count() as i64;
    roll_call(calls, (1..=STUDENTS).map(count))
}

fn reversal(calls: &[i64]) -> (String, String) {
    roll_call(calls, calls.iter().rev().copied())
}

fn minimum(calls: &[i64]) -> (String, String) {
    roll_call(calls, calls.iter().min().copied())
}

fn roll_call(calls: &[i64], answer: impl IntoIterator<Item = i64>) -> (String, String) {
    (format!("{}\n{}", calls.len(), line(calls)), line(&Vec::from_iter(answer)))
}

fn line(numbers: &[i64]) -> String {
    Vec::from_iter(numbers.iter().map(i64::to_string)).join(" ") + "\n"
}
