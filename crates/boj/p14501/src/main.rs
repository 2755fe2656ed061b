//! BOJ 14501: 퇴사
//! <https://www.acmicpc.net/problem/14501>
//!
//! Each day offers one job, which takes some days and pays a fee. Jobs may not overlap or run
//! past the last day. What is the most that can be earned?
//!
//! Dynamic programming. The best from a day on is the better of resting that day, and taking its
//! job and going on from the day after the job ends. Both look only at later days, so fill the
//! table backwards. O(N), which also solves 15486, where N is 1,500,000.
//!
//! The exam version: `judge-data/p14501/exam.py`.

use gridkit::{Input, Output, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let days = input.int_in(1..=10_000_000)?;
    let jobs = input.list_with(days, |input| {
        Ok((input.int_in(1..=10_000_000_usize)?, input.int_in(0..=1_000_000_000_u64)?))
    })?;

    let mut best_from = vec![0; days + 1];
    for (day, &(length, pay)) in jobs.iter().enumerate().rev() {
        let resting = best_from[day + 1];
        // A job that would end too late falls off the table.
        let working = best_from.get(day + length).map_or(0, |later| pay + later);
        best_from[day] = working.max(resting);
    }
    out.line(best_from[0])
}
