//! CodeUp 6063: 정수 2개 입력받아 큰 값 출력하기
//! <https://codeup.kr/problem.php?id=6063>
//!
//! Print the larger of two integers. In Rust, `if` is an expression and has a value.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?;
    out.line(if a > b { a } else { b })
}
