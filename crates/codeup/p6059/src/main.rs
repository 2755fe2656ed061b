//! CodeUp 6059: 비트단위로 NOT 하여 출력하기
//! <https://codeup.kr/problem.php?id=6059>
//!
//! Flip every bit of an integer with `!`. In two's complement that gives -n - 1.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.int()?;
    out.line(!n)
}
