//! CodeUp 6035: 실수 2개 입력받아 곱 계산하기
//! <https://codeup.kr/problem.php?id=6035>
//!
//! Print the product of two real numbers.

use gridkit::python::Float;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (a, b) = (input.real()?, input.real()?);
    out.line(Float(a * b))
}
