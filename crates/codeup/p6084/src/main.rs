//! CodeUp 6084: 소리 파일 저장용량 계산하기
//! <https://codeup.kr/problem.php?id=6084>
//!
//! Print the size of a sound recording in megabytes, with one decimal.

use gridkit::python::true_div;
use gridkit::{Input, Output, Result};

const BITS_PER_MB: i64 = 8 * 1024 * 1024;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [hertz, depth, channels, seconds] = input.ints()?.map(i128::from);
    let bits = input.exact((hertz * depth).checked_mul(channels * seconds))?;
    out.line(format_args!("{:.1} MB", true_div(bits, BITS_PER_MB)))
}
