//! CodeUp 6081: 16진수 구구단 출력하기
//! <https://codeup.kr/problem.php?id=6081>
//!
//! Print one row of the hexadecimal times table.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = i128::from(input.hex()?);
    input.ensure(n >= 0, "a number without a minus sign")?;
    for factor in 1..=0xF {
        out.line(format_args!("{n:X}*{factor:X}={:X}", n * factor))?;
    }
    Ok(())
}
