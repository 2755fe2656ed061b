//! CodeUp 6075: 정수 1개 입력받아 그 수까지 출력하기1
//! <https://codeup.kr/problem.php?id=6075>
//!
//! Count from 0 to `n` with `while`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.repetitions()?;
    let mut count = 0;
    while count <= n {
        out.line(count)?;
        count += 1;
    }
    Ok(())
}
