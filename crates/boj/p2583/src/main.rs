//! BOJ 2583: 영역 구하기
//! <https://www.acmicpc.net/problem/2583>
//!
//! Rectangles cover parts of a sheet. List the areas of the uncovered regions, smallest first.
//!
//! Flood fill, as in 2667, once the sheet is drawn. Drawing needs only the corners of each
//! rectangle (a difference array): the sum of all marks above and to the left of a cell, its own
//! included, is the number of rectangles on it (prefix sums). O(rectangles + cells).
//!
//! ```text
//! +1  .  -1        1 1 0
//!  .  .   .   ->   1 1 0
//! -1  .  +1        0 0 0
//! ```
//!
//! The exam version: `judge-data/p2583/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result, Search};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    // y counts from the bottom, so the sheet is upside down here. That changes no area.
    let [rows, cols] = input.ints_in(1..=2000)?;
    let mut corners = Grid::filled(rows + 1, cols + 1, 0);
    for _ in 0..input.int_in(0..=1_000_000)? {
        let (x1, y1) = (input.int_in(0..=cols - 1)?, input.int_in(0..=rows - 1)?);
        let (x2, y2) = (input.int_in(x1 + 1..=cols)?, input.int_in(y1 + 1..=rows)?);
        for (y, x, mark) in [(y1, x1, 1), (y1, x2, -1), (y2, x1, -1), (y2, x2, 1)] {
            corners[Pos::new(y, x)] += mark;
        }
    }
    let covers = prefix_sums(&corners, rows, cols);

    let mut search = Search::new(&covers);
    let area_from = |start| search.flood_fill(start, &Dir::FOUR, |pos| covers[pos] == 0).len();
    let mut areas: Vec<_> = covers.positions().map(area_from).filter(|&area| area > 0).collect();
    areas.sort_unstable();

    out.line(areas.len())?;
    out.spaced(areas)
}

/// For each cell, the sum of the marks up to its row and its column.
fn prefix_sums(marks: &Grid<i32>, rows: usize, cols: usize) -> Grid<i32> {
    let mut sums = Grid::filled(rows, cols, 0);
    for row in 0..rows {
        let mut in_row = 0;
        for col in 0..cols {
            let pos = Pos { row, col };
            in_row += marks[pos];
            sums[pos] = in_row + sums.get(pos + Dir::UP).unwrap_or(&0);
        }
    }
    sums
}
