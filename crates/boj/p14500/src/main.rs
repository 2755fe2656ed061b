//! BOJ 14500: 테트로미노
//! <https://www.acmicpc.net/problem/14500>
//!
//! Cover four connected cells of a grid. What is the largest sum that they can have?
//!
//! Brute force, turned inside out: instead of trying 19 shapes at each cell, slide one shape
//! over the whole grid. Each of its four cells then runs along the grid's numbers in step with
//! the others, so all its sums come from adding four slices:
//!
//! ```text
//! a b c       row 0:  a a a a . .   . b b b b .   . . c c c c
//! . d .       row 1:  . d d d d .
//! ```
//!
//! That loop has no branch and the sums fit in 16 bits, so the processor does eight placements
//! at once (SIMD). O(19 × rows × cols).
//!
//! The exam version: `judge-data/p14500/exam.py`.

use gridkit::{Grid, Input, Output, Result};

/// Rows and columns from the top left of the shape's box, in reading order.
type Shape = [(usize, usize); 4];

const TETROMINOES: [Shape; 5] = [
    [(0, 0), (0, 1), (0, 2), (0, 3)], // I
    [(0, 0), (0, 1), (1, 0), (1, 1)], // O
    [(0, 0), (1, 0), (2, 0), (2, 1)], // L
    [(0, 0), (1, 0), (1, 1), (2, 1)], // S
    [(0, 0), (0, 1), (0, 2), (1, 1)], // T
];

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    input.require(rows.min(cols) >= 4, "at least 4 rows and 4 columns", rows.min(cols))?;
    let paper = input.grid(rows, cols, 0..=i16::MAX / 4)?;

    let sums = orientations().into_iter().map(|shape| best_sum(&paper, shape));
    out.line(sums.fold(0, i16::max))
}

/// Two mirrors, taken in turn, lead through all eight ways to turn and flip a shape.
fn orientations() -> Vec<Shape> {
    let mut found = Vec::new();
    for mut shape in TETROMINOES {
        for mirror in 0..8 {
            let (bottom, _) = far_corner(shape);
            shape = shape
                .map(|(row, col)| if mirror % 2 == 0 { (col, row) } else { (bottom - row, col) });
            shape.sort_unstable();
            if !found.contains(&shape) {
                found.push(shape);
            }
        }
    }
    found
}

fn far_corner(shape: Shape) -> (usize, usize) {
    shape.into_iter().fold((0, 0), |(bottom, right), (row, col)| (bottom.max(row), right.max(col)))
}

fn best_sum(paper: &Grid<i16>, shape: Shape) -> i16 {
    let (bottom, right) = far_corner(shape);
    let places = paper.cols() - right;
    let mut best = 0;
    for top in 0..paper.rows() - bottom {
        let [a, b, c, d] = shape.map(|(row, col)| &paper.row_cells(top + row)[col..][..places]);
        best = (0..places).map(|left| a[left] + b[left] + c[left] + d[left]).fold(best, i16::max);
    }
    best
}
