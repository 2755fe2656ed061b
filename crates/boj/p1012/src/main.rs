//! BOJ 1012: 유기농 배추
//! <https://www.acmicpc.net/problem/1012>
//!
//! For each field, count the groups of cabbages that touch side to side.
//!
//! Flood fill, as in 2667, with several tests in one input. Each test is a function call that
//! makes its own field and its own search, so nothing is left over to clear. Fills start from
//! the list of cabbages, not from every cell. O(cabbages) a test, once the field is made.
//!
//! The exam version: `judge-data/p1012/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result, Search};

/// A field takes time to make, though three numbers describe an empty one.
const MOST_CELLS: usize = 50_000_000;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let mut cells = 0;
    for _ in 0..input.int_in(1..=1_000_000)? {
        let [cols, rows] = input.ints_in(1..=2000)?; // The width comes first here.
        cells += rows * cols;
        input.require(cells <= MOST_CELLS, "at most 50,000,000 cells in all", cells)?;

        let (field, cabbages) = read_field(input, rows, cols)?;
        out.line(count_groups(&field, &cabbages))?;
    }
    Ok(())
}

fn read_field(input: &mut Input, rows: usize, cols: usize) -> Result<(Grid<bool>, Vec<Pos>)> {
    let count = input.int_in(0..=rows * cols)?;
    let cabbages = input.list_with(count, |input| {
        let col = input.int_in(0..=cols - 1)?; // The column comes first too.
        Ok(Pos::new(input.int_in(0..=rows - 1)?, col))
    })?;
    let mut field = Grid::filled(rows, cols, false);
    cabbages.iter().for_each(|&pos| field[pos] = true);
    Ok((field, cabbages))
}

fn count_groups(field: &Grid<bool>, cabbages: &[Pos]) -> usize {
    let mut search = Search::new(field);
    let mut groups = 0;
    for &cabbage in cabbages {
        // The fill is empty if an earlier one has reached this cabbage.
        let group = search.flood_fill(cabbage, &Dir::FOUR, |pos| field[pos]);
        groups += usize::from(!group.is_empty());
    }
    groups
}
