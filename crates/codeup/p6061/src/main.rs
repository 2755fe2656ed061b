//! CodeUp 6061: 비트단위로 OR 하여 출력하기
//! <https://codeup.kr/problem.php?id=6061>
//!
//! Keep the bits that are set in either integer, with `|`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?;
    out.line(a | b)
}
