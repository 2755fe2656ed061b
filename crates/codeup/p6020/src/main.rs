//! CodeUp 6020: 주민번호 입력받아 형태 바꿔 출력하기
//! <https://codeup.kr/problem.php?id=6020>
//!
//! Print an ID number without its hyphen. The parts stay text, so leading zeros stay too.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [birthday, serial] = input.fields('-')?;
    out.line(format_args!("{birthday}{serial}"))
}
