//! CodeUp 6093: 이상한 출석 번호 부르기2
//! <https://codeup.kr/problem.php?id=6093>
//!
//! Print the called numbers backwards. A `Vec` keeps them until the last has come.

use gridkit::{Input, Output, Result, MAX_COUNT};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut calls = Vec::new();
    for _ in 0..input.int_in(0..=MAX_COUNT)? {
        calls.push(input.int()?);
    }
    out.spaced(calls.iter().rev())
}
