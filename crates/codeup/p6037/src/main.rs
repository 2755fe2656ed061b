//! CodeUp 6037: 문장 여러 번 출력하기
//! <https://codeup.kr/problem.php?id=6037>
//!
//! Print a sentence `n` times on one line, with all its spaces.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.repetitions()?;
    let sentence = input.sentence()?;
    for _ in 0..n {
        out.text(&sentence)?;
    }
    out.line("")
}
