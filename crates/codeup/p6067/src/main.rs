//! CodeUp 6067: 정수 1개 입력받아 분류하기
//! <https://codeup.kr/problem.php?id=6067>
//!
//! Classify an integer by its sign and by whether it is even.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.int()?;
    input.ensure(n != 0, "an integer other than 0")?;
    // Compare the remainder with 0, never with 1: -3 % 2 is -1.
    out.line(match (n < 0, n % 2 == 0) {
        (true, true) => 'A',
        (true, false) => 'B',
        (false, true) => 'C',
        (false, false) => 'D',
    })
}
