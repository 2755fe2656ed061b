//! CodeUp 6024: 단어 2개 입력받아 이어 붙이기
//! <https://codeup.kr/problem.php?id=6024>
//!
//! Join two words with `+`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let first = input.word()?;
    let second = input.word()?;
    out.line(first + &second)
}
