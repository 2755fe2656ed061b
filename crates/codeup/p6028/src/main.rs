//! CodeUp 6028: 10진 정수 입력받아 16진수로 출력하기2
//! <https://codeup.kr/problem.php?id=6028>
//!
//! Print an integer in upper-case hexadecimal with `{:X}`. As in Python, -255 is `-FF`.

use gridkit::python::Signed;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.int()?;
    out.line(format_args!("{:X}", Signed(n)))
}
