//! CodeUp 6015: 정수 2개 입력받아 그대로 출력하기2
//! <https://codeup.kr/problem.php?id=6015>
//!
//! Read two integers from one line and print each on its own line.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?;
    out.line(a)?;
    out.line(b)
}
