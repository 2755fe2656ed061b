//! CodeUp 6031: 정수 입력받아 유니코드 문자로 변환하기
//! <https://codeup.kr/problem.php?id=6031>
//!
//! Print the character that has a given code point. Not every number has one.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let code = input.int_in(0..=u32::from(char::MAX))?;
    match char::from_u32(code) {
        Some(character) => out.line(character),
        None => Err(input.unexpected("the code point of a character")),
    }
}
