//! CodeUp 6056: 참/거짓이 서로 다를 때에만 참 출력하기
//! <https://codeup.kr/problem.php?id=6056>
//!
//! Is exactly one of two integers true? On truth values, `^` is logical XOR.

use gridkit::python::Bool;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?.map(|n| n != 0);
    out.line(Bool(a ^ b))
}
