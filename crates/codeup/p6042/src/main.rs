//! CodeUp 6042: 실수 1개 입력받아 소숫점이하 자리 변환하기
//! <https://codeup.kr/problem.php?id=6042>
//!
//! Print a real number with two decimals. Let `{:.2}` round: scaling by 100 would round twice.

use gridkit::python::Float;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let x = input.real()?;
    out.line(format_args!("{:.2}", Float(x)))
}
