//! CodeUp 6012: 정수 2개 입력받아 그대로 출력하기1
//! <https://codeup.kr/problem.php?id=6012>
//!
//! Read two integers from two lines and print each on its own line.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let first = input.int()?;
    let second = input.int()?;
    out.line(first)?;
    out.line(second)
}
