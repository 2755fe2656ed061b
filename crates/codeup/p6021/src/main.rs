//! CodeUp 6021: 단어 1개 입력받아 나누어 출력하기
//! <https://codeup.kr/problem.php?id=6021>
//!
//! Print each character of a word on its own line.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    for character in input.word()?.chars() {
        out.line(character)?;
    }
    Ok(())
}
