//! CodeUp 6044: 정수 2개 입력받아 자동 계산하기
//! <https://codeup.kr/problem.php?id=6044>
//!
//! Print the sum, difference, product, quotient, remainder and ratio of two integers.

use gridkit::python::{floor_div, floor_mod, true_div};
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (a, b) = (input.int()?, input.divisor()?);
    let [wide_a, wide_b] = [a, b].map(i128::from);
    out.line(wide_a + wide_b)?;
    out.line(wide_a - wide_b)?;
    out.line(wide_a * wide_b)?;
    out.line(floor_div(a, b))?;
    out.line(floor_mod(a, b))?;
    out.line(format_args!("{:.2}", true_div(wide_a, b)))
}
