//! CodeUp 6046: 정수 1개 입력받아 2배 곱해 출력하기
//! <https://codeup.kr/problem.php?id=6046>
//!
//! Double an integer by shifting its bits one place to the left.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = i128::from(input.int()?);
    out.line(n << 1)
}
