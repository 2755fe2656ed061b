//! CodeUp 6094: 이상한 출석 번호 부르기3
//! <https://codeup.kr/problem.php?id=6094>
//!
//! Print the smallest of the called numbers. Start from the first one, not from a guess.

use gridkit::{Input, Output, Result, MAX_COUNT};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let n = input.int_in(1..=MAX_COUNT)?;
    let mut smallest = input.int()?;
    for _ in 1..n {
        smallest = smallest.min(input.int()?);
    }
    out.line(smallest)
}
