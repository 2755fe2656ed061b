//! CodeUp 6030: 영문자 1개 입력받아 10진수로 변환하기
//! <https://codeup.kr/problem.php?id=6030>
//!
//! Print the number that Unicode gives to a character: its code point.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let letter = input.character()?;
    out.line(u32::from(letter))
}
