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
    let b = input.int_in(0..=i128::BITS - 1)?;
    let product = a << b;
    // A shift drops bits silently. Shifting back shows whether it did.
    input.ensure(product >> b == a, "a shift that gives a result within 128 bits")?;
    out.line(product)
}
