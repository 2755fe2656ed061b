//! CodeUp 6074: 문자 1개 입력받아 알파벳 출력하기
//! <https://codeup.kr/problem.php?id=6074>
//!
//! Print the alphabet up to a letter. Characters form ranges, as integers do.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let last = input.character()?;
    input.ensure(last.is_ascii_lowercase(), "a letter from a to z")?;
    out.spaced('a'..=last)
}
