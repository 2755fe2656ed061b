//! CodeUp 6010: 정수 1개 입력받아 int로 변환하여 출력하기
//! <https://codeup.kr/problem.php?id=6010>
//!
//! Read an integer and print it. It is converted, so `007` comes back as `7`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.int()?;
    out.line(n)
}
