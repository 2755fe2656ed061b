//! CodeUp 6057: 참/거짓이 서로 같을 때에만 참 출력하기
//! <https://codeup.kr/problem.php?id=6057>
//!
//! Do two integers have the same truth value? Compare those, not the numbers.

use gridkit::python::Bool;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?.map(|n| n != 0);
    out.line(Bool(a == b))
}
