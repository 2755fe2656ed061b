//! CodeUp 6027: 10진 정수 입력받아 16진수로 출력하기1
//! <https://codeup.kr/problem.php?id=6027>
//!
//! Print an integer in hexadecimal with `{:x}`. As in Python, -255 is `-ff`.

use gridkit::python::Signed;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.int()?;
    out.line(format_args!("{:x}", Signed(n)))
}
