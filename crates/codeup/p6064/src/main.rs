//! CodeUp 6064: 정수 3개 입력받아 가장 작은 값 출력하기
//! <https://codeup.kr/problem.php?id=6064>
//!
//! Print the smallest of three integers, with two conditional expressions.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b, c] = input.ints()?;
    let smaller = if a < b { a } else { b };
    out.line(if smaller < c { smaller } else { c })
}
