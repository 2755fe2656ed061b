//! The literal texts here are what CPython 3.11 prints.

use crate::for_seeds;
use gridkit::python::{floor_div, floor_mod, true_div, Float, Signed};
use gridkit::{run_on, Endings, Natural};

#[test]
fn floats_print_as_pythons_repr() {
    let texts = "0.0 -0.0 1.0 100.0 -1.5 0.1 0.0001 0.00012 1e-05 1.5e-07 123456.789 \
        9999999999999998.0 1e+16 1.2345e+16 1e+23 5e-324 1.7976931348623157e+308 \
        0.30000000000000004 2.9802322387695312e-08 inf -inf nan";
    for text in texts.split(' ') {
        assert_eq!(Float(text.parse().unwrap()).to_string(), text);
    }
}

#[test]
fn any_float_reads_back_as_itself() {
    for_seeds(3000, |rng| {
        let near_one = (rng.bits() >> rng.below(64)) as f64 / 10_f64.powi(rng.below(24) as i32);
        for value in [f64::from_bits(rng.bits() >> 2), near_one] {
            assert_eq!(Float(value).to_string().parse(), Ok(value));
        }
    });
}

#[test]
fn exact_ties_round_to_even() {
    let rounded = [0.125, 0.375, 2.675, -0.001, f64::NAN].map(|x| format!("{:.2}", Float(x)));
    assert_eq!(rounded, ["0.12", "0.38", "2.67", "-0.00", "nan"]);
}

#[test]
fn negative_numbers_keep_their_sign_in_any_base() {
    let (small, least) = (Signed(-255), Signed(i64::MIN));
    assert_eq!(format!("{small:X} {small:o} {least:x}"), "-FF -377 -8000000000000000");
}

#[test]
fn floor_division_matches_rounding_down() {
    for (a, b) in (-20..=20).flat_map(|a| (-7..=7).map(move |b| (a, b))).filter(|pair| pair.1 != 0)
    {
        let quotient = (a as f64 / b as f64).floor() as i64;
        assert_eq!((floor_div(a, b), floor_mod(a, b)), (quotient.into(), a - quotient * b));
    }
    assert_eq!((floor_div(i64::MIN, -1), floor_mod(i64::MIN, -1)), (1 << 63, 0));
}

#[test]
fn true_division_rounds_once() {
    for_seeds(2000, |rng| {
        // These convert exactly, so the hardware rounds once too.
        let mut small = || rng.bits() as i64 >> rng.within(12..=63);
        let (a, b) = (small(), small() | 1);
        assert_eq!(true_div(a.into(), b).to_bits(), (a as f64 / b as f64).to_bits());
    });
    assert_eq!(true_div(9_007_199_254_740_993, 3), 3_002_399_751_580_331.0);
    assert_eq!(true_div(i128::MIN, i64::MIN), 18_446_744_073_709_551_616.0);
}

#[test]
fn products_match_multiplying_digit_by_digit() {
    for_seeds(100, |rng| {
        let (mut halves, mut digits) = ([Natural::from(1), Natural::from(1)], vec![1]);
        for _ in 0..rng.below(20) {
            let factor = rng.bits() >> rng.below(64);
            let half = &mut halves[rng.below(2)];
            *half = &*half * &Natural::from(factor);
            let mut carry = 0;
            digits.extend([0; 20]);
            for digit in &mut digits {
                carry += *digit * u128::from(factor);
                (*digit, carry) = (carry % 10, carry / 10);
            }
        }
        let length = digits.iter().rposition(|&digit| digit != 0).unwrap_or(0) + 1;
        let expected: String = digits[..length].iter().rev().map(u128::to_string).collect();
        assert_eq!((&halves[0] * &halves[1]).to_string(), expected);
    });
}

#[test]
fn endings_print_what_a_plain_loop_prints() {
    for_seeds(100, |rng| {
        let mut texts = || -> Vec<_> {
            (0..rng.below(9))
                .map(|_| rng.pick(&["a", "b", "a\nc", "가"]).repeat(rng.below(4)))
                .collect()
        };
        let (beginnings, endings) = (texts(), texts());
        let printed = run_on("", |_, out| {
            let mut endings = Endings::new(&endings);
            beginnings.iter().try_for_each(|text| endings.print_after(text, out))
        });
        let lines =
            beginnings.iter().flat_map(|a| endings.iter().map(move |b| format!("{a}{b}\n")));
        assert_eq!(printed, Ok(lines.collect()));
    });
}
