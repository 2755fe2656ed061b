//! CodeUp 6014: 실수 1개 입력받아 3번 출력하기
//! <https://codeup.kr/problem.php?id=6014>
//!
//! Read a real number and print it three times.

use gridkit::python::Float;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let x = input.real()?;
    for _ in 0..3 {
        out.line(Float(x))?;
    }
    Ok(())
}
