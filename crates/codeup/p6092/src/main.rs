//! CodeUp 6092: 이상한 출석 번호 부르기1
//! <https://codeup.kr/problem.php?id=6092>
//!
//! Count how often each number is called, in an array with one counter for each.

use gridkit::{Input, Output, Result, MAX_COUNT};

const STUDENTS: usize = 23;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut calls = [0; STUDENTS];
    for _ in 0..input.int_in(0..=MAX_COUNT)? {
        let number = input.int_in(1..=STUDENTS)?;
        calls[number - 1] += 1;
    }
    out.spaced(calls)
}
