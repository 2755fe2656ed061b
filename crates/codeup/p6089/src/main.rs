//! CodeUp 6089: 수 나열하기2
//! <https://codeup.kr/problem.php?id=6089>
//!
//! Print term `n` of a geometric sequence: each term is the last one times a ratio.

use gridkit::{Input, Output, Result, MAX_COUNT};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [mut term, ratio] = input.ints()?.map(i128::from);
    let n = input.int_in(1..=MAX_COUNT)?;
    for _ in 1..n {
        term = input.exact(term.checked_mul(ratio))?;
    }
    out.line(term)
}
