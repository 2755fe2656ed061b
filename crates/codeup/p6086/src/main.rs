//! CodeUp 6086: 거기까지! 이제 그만~
//! <https://codeup.kr/problem.php?id=6086>
//!
//! Add 1, 2, 3 and so on, and `break` once the sum reaches a target. Print that sum.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let target = input.int_in(1..=10_i64.pow(16))?;
    let mut sum = 0;
    for next in 1.. {
        sum += next;
        if sum >= target {
            break;
        }
    }
    out.line(sum)
}
