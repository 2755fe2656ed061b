//! CodeUp 6052: 정수 입력받아 참 거짓 평가하기
//! <https://codeup.kr/problem.php?id=6052>
//!
//! Is an integer true? In Python all but 0 are; in Rust one has to say so.

use gridkit::python::Bool;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.int()?;
    out.line(Bool(n != 0))
}
