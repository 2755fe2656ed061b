//! CodeUp 6022: 연월일 입력받아 나누어 출력하기
//! <https://codeup.kr/problem.php?id=6022>
//!
//! Cut a date `YYMMDD` into three slices.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let date = input.word()?;
    // A string is sliced by bytes, which are characters only while they are ASCII.
    input
        .ensure(date.len() == 6 && date.bytes().all(|byte| byte.is_ascii_digit()), "six digits")?;
    out.spaced([&date[..2], &date[2..4], &date[4..]])
}
