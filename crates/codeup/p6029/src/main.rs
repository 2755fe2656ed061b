//! CodeUp 6029: 16진 정수 입력받아 8진수로 출력하기
//! <https://codeup.kr/problem.php?id=6029>
//!
//! Read a hexadecimal integer and print it in octal with `{:o}`.

use gridkit::python::Signed;
use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.hex()?;
    out.line(format_args!("{:o}", Signed(n)))
}
