//! CodeUp 6033: 문자 1개 입력받아 다음 문자 출력하기
//! <https://codeup.kr/problem.php?id=6033>
//!
//! Print the character with the next code point. After `z` comes `{`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let code = u32::from(input.character_or_space()?);
    match char::from_u32(code + 1) {
        Some(next) => out.line(next),
        None => Err(input.unexpected("a character that has a next one")),
    }
}
