//! CodeUp 6026: 실수 2개 입력받아 합 계산하기
//! <https://codeup.kr/problem.php?id=6026>
//!
//! Print the sum of two real numbers. In binary, 0.1 + 0.2 is 0.30000000000000004.

use gridkit::python::Float;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (a, b) = (input.real()?, input.real()?);
    out.line(Float(a + b))
}
