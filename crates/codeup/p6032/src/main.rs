//! CodeUp 6032: 정수 1개 입력받아 부호 바꾸기
//! <https://codeup.kr/problem.php?id=6032>
//!
//! Change the sign of an integer. The smallest `i64` has no opposite, so widen it first.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = i128::from(input.int()?);
    out.line(-n)
}
