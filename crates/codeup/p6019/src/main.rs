//! CodeUp 6019: 연월일 입력받아 순서 바꿔 출력하기
//! <https://codeup.kr/problem.php?id=6019>
//!
//! Turn `year.month.day` into `day-month-year`. The parts stay text, so `03` keeps its zero.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [year, month, day] = input.fields('.')?;
    out.line(format_args!("{day}-{month}-{year}"))
}
