//! BOJ 14888: 연산자 끼워넣기
//! <https://www.acmicpc.net/problem/14888>
//!
//! Put a given stock of +, -, × and ÷ between numbers, and work from left to right.
//! What are the greatest and the least result?
//!
//! Dynamic programming instead of backtracking. The numbers are positive, so no operator turns
//! a larger running value into a smaller result. Of all the ways that leave the same stock,
//! only the least and the greatest value can therefore matter. That is at most 144 stocks in
//! place of 25,200 arrangements.
//!
//! The exam version: `judge-data/p14888/exam.py`.

use gridkit::{Input, Output, Result};
use std::collections::BTreeMap;

/// Rust's division rounds towards zero, as the problem wants.
const OPERATORS: [fn(i64, i64) -> Option<i64>; 4] =
    [i64::checked_add, i64::checked_sub, i64::checked_mul, i64::checked_div];

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let count = input.int_in(1..=100)?;
    let numbers = input.list(count, 1..=i64::MAX)?;
    let stock: [usize; 4] = input.ints_in(0..=count - 1)?;
    let operators: usize = stock.iter().sum();
    input.require(operators == count - 1, format_args!("{} operators", count - 1), operators)?;

    // For each stock that can be left, the least and the greatest running value.
    let mut extremes = BTreeMap::from([(stock, (numbers[0], numbers[0]))]);
    for &number in &numbers[1..] {
        for (stock, (least, greatest)) in std::mem::take(&mut extremes) {
            for kind in (0..4).filter(|&kind| stock[kind] > 0) {
                let apply = |value| input.exact(OPERATORS[kind](value, number));
                let (low, high) = (apply(least)?, apply(greatest)?);
                let mut left = stock;
                left[kind] -= 1;
                let known = extremes.entry(left).or_insert((low, high));
                *known = (low.min(known.0), high.max(known.1));
            }
        }
    }
    let (least, greatest) = extremes[&[0; 4]];
    out.line(greatest)?;
    out.line(least)
}
