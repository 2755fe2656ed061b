//! CodeUp 6047: 2의 거듭제곱 배로 곱해 출력하기
//! <https://codeup.kr/problem.php?id=6047>
//!
//! Multiply `a` by 2 to the power `b`: each place of a left shift doubles it.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let a = i128::from(input.int()?);
    let b = input.int_in(0..=i64::MAX)?.min(128);
    // A shift drops bits without a word. Shifting back shows whether it did.
    let fits = b < 128 && (a << b) >> b == a;
    input.ensure(fits || a == 0, "a shift that gives a result within 128 bits")?;
    out.line(if fits { a << b } else { 0 })
}
