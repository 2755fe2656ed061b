//! CodeUp 6060: 비트단위로 AND 하여 출력하기
//! <https://codeup.kr/problem.php?id=6060>
//!
//! Keep the bits that are set in both integers, with `&`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?;
    out.line(a & b)
}
