//! CodeUp 6072: 정수 1개 입력받아 카운트다운 출력하기1
//! <https://codeup.kr/problem.php?id=6072>
//!
//! Count down from `n` to 1 with `while`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut n = input.repetitions()?;
    while n > 0 {
        out.line(n)?;
        n -= 1;
    }
    Ok(())
}
