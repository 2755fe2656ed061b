//! CodeUp 6049: 정수 2개 입력받아 비교하기2
//! <https://codeup.kr/problem.php?id=6049>
//!
//! Is `a` equal to `b`?

use gridkit::python::Bool;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?;
    out.line(Bool(a == b))
}
