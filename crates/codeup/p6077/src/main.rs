//! CodeUp 6077: 짝수 합 구하기
//! <https://codeup.kr/problem.php?id=6077>
//!
//! Add up the even numbers up to `n`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.repetitions()?;
    let mut sum = 0;
    for even in (2..=n).step_by(2) {
        sum += even;
    }
    out.line(sum)
}
