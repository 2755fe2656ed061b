//! BOJ 17140: 이차원 배열과 연산
//! <https://www.acmicpc.net/problem/17140>
//!
//! Every second, all rows or all columns of an array are rewritten as "value, count" pairs, the
//! rarest value first. When does a given cell first hold k?
//!
//! Simulation, in place in an array of the largest size. A line is its first cell and a stride, so
//! one function serves rows and columns. Values are at most 100, so a bitmask for each count holds
//! the values that occur so often, and reading the masks in turn gives the pairs without sorting.
//! O(seconds × cells).
//!
//! The exam version: `judge-data/p17140/exam.py`.

use gridkit::{Input, Output, Result};
use std::{iter, mem};

const LAST_SECOND: usize = 100;
/// The longest line, and also the largest value.
const MAX: usize = 100;

/// Row after row, with zeros outside the part in use.
type Array = [u8; MAX * MAX];

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let cell = input.position(MAX, MAX, 1)?;
    let wanted = input.int_in(1..=MAX as u8)?;
    let mut array = [0; MAX * MAX];
    let (mut rows, mut cols) = (3, 3);
    for row in array.chunks_mut(MAX).take(rows) {
        row[..cols].copy_from_slice(&input.list(cols, 1..=MAX as u8)?);
    }

    for second in 0..=LAST_SECOND {
        if array[cell.row * MAX + cell.col] == wanted {
            return out.line(second);
        }
        if rows >= cols {
            cols = rewrite_lines(&mut array, (rows, MAX), (cols, 1));
        } else {
            rows = rewrite_lines(&mut array, (cols, 1), (rows, MAX));
        }
    }
    out.line(-1)
}

/// Rewrites `lines` lines that start `gap` apart, each of `length` cells that lie `stride` apart.
/// Gives the length of the longest new one.
fn rewrite_lines(
    array: &mut Array,
    (lines, gap): (usize, usize),
    (length, stride): (usize, usize),
) -> usize {
    let mut longest = 0;
    let mut values_with = [0_u128; MAX + 1];
    for start in (0..lines).map(|line| line * gap) {
        let (mut count_of, mut values, mut counts) = ([0_u8; MAX + 1], 0_u128, 0_u128);
        for i in 0..length {
            let value = mem::take(&mut array[start + i * stride]);
            count_of[usize::from(value)] += 1;
            values |= 1 << value;
        }
        // Zeros do not count, wherever in the line they are.
        for value in members(values & !1) {
            values_with[usize::from(count_of[value])] |= 1 << value;
            counts |= 1 << count_of[value];
        }
        let mut written = 0;
        for count in members(counts) {
            for value in members(mem::take(&mut values_with[count])).take((MAX - written) / 2) {
                array[start + written * stride] = value as u8;
                array[start + (written + 1) * stride] = count as u8;
                written += 2;
            }
        }
        longest = longest.max(written);
    }
    longest
}

/// The bits that are set, lowest first.
fn members(mut set: u128) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest as usize)
    })
}
