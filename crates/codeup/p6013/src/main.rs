//! CodeUp 6013: 문자 2개 입력받아 순서 바꿔 출력하기1
//! <https://codeup.kr/problem.php?id=6013>
//!
//! Read two characters and print them in the other order, on two lines.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let first = input.character()?;
    let second = input.character()?;
    out.line(second)?;
    out.line(first)
}
