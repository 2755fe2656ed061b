//! CodeUp 6079: 언제까지 더해야 할까?
//! <https://codeup.kr/problem.php?id=6079>
//!
//! Add 1, 2, 3 and so on until the sum reaches a target. Print the last number added.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let target = input.int()?;
    input.ensure(target <= 10_i64.pow(16), "a target of at most 10^16")?;
    let (mut last, mut sum) = (0, 0);
    while sum < target {
        last += 1;
        sum += last;
    }
    out.line(last)
}
