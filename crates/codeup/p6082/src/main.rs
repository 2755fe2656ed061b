//! CodeUp 6082: 3 6 9 게임의 왕이 되자
//! <https://codeup.kr/problem.php?id=6082>
//!
//! Count to `n`, with a clap (`X`) for each number that has a digit 3, 6 or 9.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.repetitions()?;
    out.spaced((1..=n).map(|number| {
        let digits = number.to_string();
        if digits.contains(['3', '6', '9']) {
            "X".to_string()
        } else {
            digits
        }
    }))
}
