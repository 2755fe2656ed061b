//! CodeUp 6041: 정수 2개 입력받아 나눈 나머지 계산하기
//! <https://codeup.kr/problem.php?id=6041>
//!
//! Print a remainder with the divisor's sign: -7 and 2 give 1, where Rust's `%` gives -1.

use gridkit::python::floor_mod;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (a, b) = (input.int()?, input.divisor()?);
    out.line(floor_mod(a, b))
}
