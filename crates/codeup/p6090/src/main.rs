//! CodeUp 6090: 수 나열하기3
//! <https://codeup.kr/problem.php?id=6090>
//!
//! Print term `n` of a sequence in which each term is the last one times a factor, plus a step.

use gridkit::{Input, Output, Result, MAX_COUNT};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [mut term, factor, step] = input.ints()?.map(i128::from);
    let n = input.int_in(1..=MAX_COUNT)?;
    for _ in 1..n {
        term = input.exact(term.checked_mul(factor))?;
        term = input.exact(term.checked_add(step))?;
    }
    out.line(term)
}
