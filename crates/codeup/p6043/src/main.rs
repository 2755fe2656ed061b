//! CodeUp 6043: 실수 2개 입력받아 나눈 결과 계산하기
//! <https://codeup.kr/problem.php?id=6043>
//!
//! Divide two real numbers and print three decimals.

use gridkit::python::Float;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (a, b) = (input.real()?, input.real()?);
    input.ensure(b != 0.0, "a divisor other than 0")?;
    out.line(format_args!("{:.3}", Float(a / b)))
}
