//! CodeUp 6053: 참 거짓 바꾸기
//! <https://codeup.kr/problem.php?id=6053>
//!
//! Print the opposite of an integer's truth value, with `!`.

use gridkit::python::Bool;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let truth = input.int()? != 0;
    out.line(Bool(!truth))
}
