//! BOJ 1912: 연속합
//! <https://www.acmicpc.net/problem/1912>
//!
//! What is the largest sum of a run of consecutive terms?
//!
//! Dynamic programming (Kadane's algorithm). The best run that ends at a term is either that term
//! alone, or the best run that ends just before it, made one longer. Every run ends somewhere, so
//! the answer is the best of these. Each needs only the one before: O(n) time, and no table.
//!
//! ```text
//! term          3  -8   4  -1   5  -7   2
//! ending here   3  -5   4   3   8   1   3
//! ```
//!
//! The exam version: `judge-data/p1912/exam.py`.

use gridkit::{Input, Output, Result, MAX_COUNT};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut ending_here = 0;
    let mut best = i64::MIN; // Not 0: a run may not be empty, and all terms may be negative.
    for _ in 0..input.int_in(1..=MAX_COUNT)? {
        let term = i64::from(input.int_in(i32::MIN..=i32::MAX)?);
        ending_here = term.max(ending_here + term);
        best = best.max(ending_here);
    }
    out.line(best)
}
