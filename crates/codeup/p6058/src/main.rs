//! CodeUp 6058: 둘 다 거짓일 경우만 참 출력하기
//! <https://codeup.kr/problem.php?id=6058>
//!
//! Are both integers false? That is NOT of OR.

use gridkit::python::Bool;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?.map(|n| n != 0);
    out.line(Bool(!(a || b)))
}
