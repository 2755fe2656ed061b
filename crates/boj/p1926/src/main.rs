//! BOJ 1926: 그림
//! <https://www.acmicpc.net/problem/1926>
//!
//! Painted cells that touch side to side form a picture. Count the pictures, and find the
//! greatest area.
//!
//! Flood fill, as in 2667, but a picture may have 250,000 cells: too deep for recursion. So the
//! cells still to visit wait on a stack (DFS; a fill may go in any order). Erasing a cell as it
//! is counted takes the place of a table of marks, and each visit erases a whole run of its
//! row, as a paint program does (scanline fill). O(cells).
//!
//! The exam version: `judge-data/p1926/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};

const BLANK: u8 = 0;
const PAINTED: u8 = 1;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    // A blank frame gives every run two ends, and a row above and below.
    let mut sheet = input.grid(rows, cols, BLANK..=PAINTED)?.padded(1, BLANK);

    let (mut pictures, mut greatest) = (0, 0);
    let mut stack = Vec::new();
    for start in sheet.positions() {
        if sheet[start] == PAINTED {
            stack.push(start);
            pictures += 1;
            greatest = greatest.max(erase_picture(&mut sheet, &mut stack));
        }
    }
    out.line(pictures)?;
    out.line(greatest)
}

/// Erases all that is joined to the cells on `stack`, and returns its area.
fn erase_picture(sheet: &mut Grid<u8>, stack: &mut Vec<Pos>) -> usize {
    let mut area = 0;
    while let Some(Pos { row, col }) = stack.pop() {
        let cells = sheet.row_cells_mut(row);
        if cells[col] == BLANK {
            continue; // Erased while it waited.
        }
        let left = cells[..col].iter().rev().take_while(|&&cell| cell == PAINTED).count();
        let right = cells[col..].iter().take_while(|&&cell| cell == PAINTED).count();
        let run = col - left..col + right;
        cells[run.clone()].fill(BLANK);
        area += run.len();

        // One cell stands for each run that touches this one.
        for row in [row - 1, row + 1] {
            let cells = sheet.row_cells(row);
            for col in run.clone() {
                if cells[col] == PAINTED && (col == run.start || cells[col - 1] == BLANK) {
                    stack.push(Pos { row, col });
                }
            }
        }
    }
    area
}
