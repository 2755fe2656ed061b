//! CodeUp 6034: 정수 2개 입력받아 차 계산하기
//! <https://codeup.kr/problem.php?id=6034>
//!
//! Print the difference of two integers. It may need more than 64 bits, so widen them first.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [a, b] = input.ints()?.map(i128::from);
    out.line(a - b)
}
