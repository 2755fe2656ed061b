//! CodeUp 6038: 정수 2개 입력받아 거듭제곱 계산하기
//! <https://codeup.kr/problem.php?id=6038>
//!
//! Print `base` to the power `exponent`, exactly.
//!
//! Squaring doubles an exponent, and multiplying by the base adds 1 to it. So the bits
//! of the exponent, from the top, lead to the power in 64 rounds. O(digits²).

use gridkit::python::Float;
use gridkit::{Input, Natural, Output, Result};

const MAX_DIGITS: f64 = 500_000.0;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [base, exponent] = input.ints()?;
    if exponent < 0 {
        // Python turns to real numbers here: 2 ** -1 is 0.5.
        input.ensure(base != 0, "an exponent of 0 or more for the base 0")?;
        return out.line(Float((base as f64).powf(exponent as f64)));
    }
    let digits = (base as f64).abs().max(1.0).log10() * exponent as f64;
    input.ensure(digits < MAX_DIGITS, "an exponent that gives at most 500,000 digits")?;

    let sign = if base < 0 && exponent % 2 == 1 { "-" } else { "" };
    let magnitude = power(&Natural::from(base.unsigned_abs()), exponent);
    out.line(format_args!("{sign}{magnitude}"))
}

fn power(base: &Natural, exponent: i64) -> Natural {
    let mut result = Natural::from(1);
    for bit in (0..i64::BITS).rev() {
        result = &result * &result;
        if (exponent >> bit) & 1 == 1 {
            result = &result * base;
        }
    }
    result
}
