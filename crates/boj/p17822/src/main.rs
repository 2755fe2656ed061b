//! BOJ 17822: 원판 돌리기
//! <https://www.acmicpc.net/problem/17822>
//!
//! Discs turn; equal neighbours are erased, or else all numbers move towards the mean. What is the
//! sum at the end?
//!
//! Simulation, with a disc as a row of a grid. No flood fill is needed: a number goes if any one
//! neighbour equals it, so compare each pair once, in a copy from before the erasing. Comparing
//! number × count with the sum avoids rounding the mean and dividing by zero.
//! O(commands × discs × places).
//!
//! The exam version: `judge-data/p17822/exam.py`.

use gridkit::{Grid, Input, Output, Result};

const BLANK: i32 = 0;
const CLOCKWISE: u8 = 0;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [disc_count, places] = input.ints_in(2..=1000)?;
    let commands = input.int_in(0..=200_000_000 / (disc_count * places))?;
    let mut discs = input.grid(disc_count, places, 1..=1000)?;

    for _ in 0..commands {
        let every = input.int_in(1..=disc_count)?;
        let direction = input.int_in(0..=1)?;
        let by = input.int_in(0..=places)?;
        turn(&mut discs, every, if direction == CLOCKWISE { by } else { places - by });
        if !erase_equal_neighbours(&mut discs) {
            move_towards_mean(discs.cells_mut());
        }
    }
    out.line(discs.cells().iter().sum::<i32>())
}

/// Turns discs `every`, 2 × `every` and so on, counted from 1, clockwise.
fn turn(discs: &mut Grid<i32>, every: usize, by: usize) {
    for disc in (every - 1..discs.rows()).step_by(every) {
        discs.row_cells_mut(disc).rotate_right(by);
    }
}

/// Says whether any number was erased.
fn erase_equal_neighbours(discs: &mut Grid<i32>) -> bool {
    let before = discs.clone();
    let last = discs.cols() - 1;
    for disc in 0..discs.rows() {
        let (old, new) = (before.row_cells(disc), discs.row_cells_mut(disc));
        erase_pairs(new, old, 1);
        erase_pairs(new, old, last); // The last place touches the first.
    }
    erase_pairs(discs.cells_mut(), before.cells(), before.cols());
    *discs != before
}

/// Erases the numbers that lie `apart` places apart in `old` and are equal.
fn erase_pairs(new: &mut [i32], old: &[i32], apart: usize) {
    for first in [0, apart] {
        for (number, (a, b)) in new[first..].iter_mut().zip(old.iter().zip(&old[apart..])) {
            *number = if a == b { BLANK } else { *number };
        }
    }
}

fn move_towards_mean(numbers: &mut [i32]) {
    let sum: i32 = numbers.iter().sum();
    let count: i32 = numbers.iter().map(|&number| i32::from(number != BLANK)).sum();
    for number in numbers {
        *number += if *number == BLANK { 0 } else { (sum - *number * count).signum() };
    }
}
