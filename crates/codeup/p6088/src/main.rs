//! CodeUp 6088: 수 나열하기1
//! <https://codeup.kr/problem.php?id=6088>
//!
//! Print term `n` of an arithmetic sequence. It lies `n - 1` steps after the first.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [first, step] = input.ints()?.map(i128::from);
    let n = i128::from(input.int_in(1..=i64::MAX)?);
    out.line(first + step * (n - 1))
}
