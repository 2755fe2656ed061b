//! CodeUp 6036: 단어 여러 번 출력하기
//! <https://codeup.kr/problem.php?id=6036>
//!
//! Print a word `n` times on one line.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let word = input.word()?;
    let n = input.repetitions()?;
    for _ in 0..n {
        out.text(&word)?;
    }
    out.line("")
}
