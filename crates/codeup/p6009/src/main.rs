//! CodeUp 6009: 문자 1개 입력받아 그대로 출력하기
//! <https://codeup.kr/problem.php?id=6009>
//!
//! Read one character and print it. A `char` holds any character, Hangul too.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let character = input.character_or_space()?;
    out.line(character)
}
