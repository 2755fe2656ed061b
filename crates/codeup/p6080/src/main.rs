//! CodeUp 6080: 주사위 2개 던지기
//! <https://codeup.kr/problem.php?id=6080>
//!
//! List every throw of two dice, with one loop inside another.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (n, m) = (input.repetitions()?, input.repetitions()?);
    for first in 1..=n {
        for second in 1..=m {
            out.spaced([first, second])?;
        }
    }
    Ok(())
}
