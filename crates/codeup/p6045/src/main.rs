//! CodeUp 6045: 정수 3개 입력받아 합과 평균 출력하기
//! <https://codeup.kr/problem.php?id=6045>
//!
//! Print the sum of three integers, and their mean with two decimals.

use gridkit::python::true_div;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b, c] = input.ints()?.map(i128::from);
    let sum = a + b + c;
    let mean = true_div(sum, 3);
    out.line(format_args!("{sum} {mean:.2}"))
}
