//! CodeUp 6040: 정수 2개 입력받아 나눈 몫 계산하기
//! <https://codeup.kr/problem.php?id=6040>
//!
//! Print a quotient, rounded down: -7 and 2 give -4, where Rust's `/` gives -3.

use gridkit::python::floor_div;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (a, b) = (input.int()?, input.divisor()?);
    out.line(floor_div(a, b))
}
