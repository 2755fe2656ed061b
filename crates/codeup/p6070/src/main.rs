//! CodeUp 6070: 월 입력받아 계절 출력하기
//! <https://codeup.kr/problem.php?id=6070>
//!
//! Print the season of a month.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let month = input.int_in(1..=12)?;
    out.line(match month {
        3..=5 => "spring",
        6..=8 => "summer",
        9..=11 => "fall",
        _ => "winter",
    })
}
