//! CodeUp 6055: 하나라도 참이면 참 출력하기
//! <https://codeup.kr/problem.php?id=6055>
//!
//! Is at least one of two integers true? `||` is logical OR.

use gridkit::python::Bool;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?.map(|n| n != 0);
    out.line(Bool(a || b))
}
