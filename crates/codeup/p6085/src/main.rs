//! CodeUp 6085: 그림 파일 저장용량 계산하기
//! <https://codeup.kr/problem.php?id=6085>
//!
//! Print the size of a picture in megabytes, with two decimals.

use gridkit::python::true_div;
use gridkit::{Input, Output, Result};

const BITS_PER_MB: i64 = 8 * 1024 * 1024;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [width, height, depth] = input.ints()?.map(i128::from);
    let bits = input.exact((width * height).checked_mul(depth))?;
    out.line(format_args!("{:.2} MB", true_div(bits, BITS_PER_MB)))
}
