//! CodeUp 6062: 비트단위로 XOR 하여 출력하기
//! <https://codeup.kr/problem.php?id=6062>
//!
//! Keep the bits in which two integers differ, with `^`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?;
    out.line(a ^ b)
}
