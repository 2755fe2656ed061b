//! CodeUp 6023: 시분초 입력받아 분만 출력하기
//! <https://codeup.kr/problem.php?id=6023>
//!
//! Print the minutes of a time `h:m:s`. In a pattern, `_` drops what is not needed.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [_, minute, _] = input.fields(':')?;
    out.line(minute)
}
