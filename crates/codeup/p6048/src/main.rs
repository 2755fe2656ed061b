//! CodeUp 6048: 정수 2개 입력받아 비교하기1
//! <https://codeup.kr/problem.php?id=6048>
//!
//! Is `a` less than `b`?

use gridkit::python::Bool;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?;
    out.line(Bool(a < b))
}
