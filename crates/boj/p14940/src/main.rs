//! BOJ 14940: 쉬운 최단거리
//! <https://www.acmicpc.net/problem/14940>
//!
//! For every cell of a map, print the fewest steps to the target.
//!
//! A walk is as long in both directions, so one BFS from the target answers for all cells.
//! O(cells). Printing a million numbers then costs more than finding them: each row is put
//! together digit by digit, which skips the general formatting code, and is printed whole.
//!
//! The exam version: `judge-data/p14940/exam.py`.

use gridkit::{explore_dense, Dir, Input, Output, Pos, Result};

const BLOCKED: u8 = 0;
const OPEN: u8 = 1;
const TARGET: u8 = 2;
const UNREACHED: i32 = -1;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    let map = input.grid(rows, cols, BLOCKED..=TARGET)?;
    let target = input.exactly_one(&map, TARGET, "target (2)")?;

    // A blocked cell prints 0, even where no walk comes near it.
    let mut distances = map.map(|cell| if cell == BLOCKED { 0 } else { UNREACHED });
    let sides = |pos: Pos| Dir::FOUR.iter().map(move |&dir| pos + dir);
    let is_open = |_, to| map[to] == OPEN;
    for (pos, steps) in explore_dense(Pos::new(rows, cols), [target], sides, is_open) {
        distances[pos] = steps as i32;
    }

    let mut line = String::new();
    for row in distances.cells().chunks(cols) {
        line.clear();
        row.iter().for_each(|&distance| push_number(&mut line, distance));
        out.line(line.trim_end())?;
    }
    Ok(())
}

/// Appends `number` and a space.
fn push_number(line: &mut String, number: i32) {
    if number < 0 {
        line.push('-');
    }
    push_digits(line, number.unsigned_abs());
    line.push(' ');
}

fn push_digits(line: &mut String, number: u32) {
    if number >= 10 {
        push_digits(line, number / 10);
    }
    line.push(char::from(b'0' + (number % 10) as u8));
}
