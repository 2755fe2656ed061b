//! CodeUp 6039: 실수 2개 입력받아 거듭제곱 계산하기
//! <https://codeup.kr/problem.php?id=6039>
//!
//! Print one real number to the power of another.

use gridkit::python::Float;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (base, exponent) = (input.real()?, input.real()?);
    let power = base.powf(exponent);
    // Where Python fails or turns to complex numbers, Rust quietly gives infinity or NaN.
    let broke_down = base.is_finite() && exponent.is_finite() && !power.is_finite();
    input.ensure(!broke_down, "an exponent that gives a finite real number")?;
    out.line(Float(power))
}
