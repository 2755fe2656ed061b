//! CodeUp 6011: 실수 1개 입력받아 변환하여 출력하기
//! <https://codeup.kr/problem.php?id=6011>
//!
//! Read a real number and print it as Python does: `3` comes back as `3.0`.

use gridkit::python::Float;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let x = input.real()?;
    out.line(Float(x))
}
