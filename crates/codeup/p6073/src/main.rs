//! CodeUp 6073: 정수 1개 입력받아 카운트다운 출력하기2
//! <https://codeup.kr/problem.php?id=6073>
//!
//! Count down from `n - 1` to 0: subtract first, then print.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut n = input.repetitions()?;
    while n > 0 {
        n -= 1;
        out.line(n)?;
    }
    Ok(())
}
