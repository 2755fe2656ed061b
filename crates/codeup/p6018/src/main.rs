//! CodeUp 6018: 시간 입력받아 그대로 출력하기
//! <https://codeup.kr/problem.php?id=6018>
//!
//! Split a time at its colon and print it again. The parts stay text, so `09` keeps its zero.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [hour, minute] = input.fields(':')?;
    out.line(format_args!("{hour}:{minute}"))
}
