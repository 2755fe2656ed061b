//! CodeUp 6017: 문장 1개 입력받아 3번 출력하기
//! <https://codeup.kr/problem.php?id=6017>
//!
//! Read a whole line, spaces and all, and print it three times.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let sentence = input.sentence()?;
    out.spaced([&sentence; 3])
}
