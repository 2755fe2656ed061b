//! CodeUp 6076: 정수 1개 입력받아 그 수까지 출력하기2
//! <https://codeup.kr/problem.php?id=6076>
//!
//! Count from 0 to `n` with `for`. The range `0..=n` includes its end.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.repetitions()?;
    for count in 0..=n {
        out.line(count)?;
    }
    Ok(())
}
