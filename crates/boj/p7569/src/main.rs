//! BOJ 7569: 토마토
//! <https://www.acmicpc.net/problem/7569>
//!
//! Ripeness spreads one cell a day through a stack of trays. How many days until every tomato
//! is ripe?
//!
//! Multi-source BFS, as in 7576, one level a day. All the trays lie in one flat array, so a
//! cell is one number, and its six neighbours are at fixed distances: 1, a row and a tray.
//! A frame of empty cells (sentinels) all round the stack stops the search, so that no move
//! needs a test for the edge. O(cells).
//!
//! The exam version: `judge-data/p7569/exam.py`.

use gridkit::{Input, Output, Result};

const RIPE: i8 = 1;
const UNRIPE: i8 = 0;
const EMPTY: i8 = -1;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [cols, rows, trays] = input.ints_in(1..=2000)?; // The width comes first here.
    let (row_step, tray_step) = (cols + 2, (cols + 2) * (rows + 2));
    let mut stack = vec![EMPTY; tray_step];
    for _ in 0..trays {
        stack.extend(input.grid(rows, cols, EMPTY..=RIPE)?.padded(1, EMPTY).cells());
    }
    stack.resize(stack.len() + tray_step, EMPTY);

    let days = ripen(&mut stack, row_step, tray_step);
    if stack.contains(&UNRIPE) {
        out.line(-1)
    } else {
        out.line(days)
    }
}

/// Ripens all that can ripen, and counts the days.
fn ripen(stack: &mut [i8], row: usize, tray: usize) -> usize {
    let mut today: Vec<_> = (0..stack.len()).filter(|&at| stack[at] == RIPE).collect();
    let (mut tomorrow, mut days) = (Vec::new(), 0);
    loop {
        for at in today.drain(..) {
            for next in [at - 1, at + 1, at - row, at + row, at - tray, at + tray] {
                if stack[next] == UNRIPE {
                    stack[next] = RIPE;
                    tomorrow.push(next);
                }
            }
        }
        if tomorrow.is_empty() {
            return days;
        }
        std::mem::swap(&mut today, &mut tomorrow);
        days += 1;
    }
}
