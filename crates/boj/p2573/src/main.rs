//! BOJ 2573: 빙산
//! <https://www.acmicpc.net/problem/2573>
//!
//! Each year, ice loses 1 for each side on the water. In which year is it first in two pieces?
//!
//! Two steps, and neither goes over the map once a year. Only the shore melts, so a list of the
//! shore finds the year in which each cell goes. Then run time backwards: ice only appears and
//! pieces only merge, so union-find counts the pieces of every year, as in 2468.
//! O(cells × (height + log cells)).
//!
//! The exam version: `judge-data/p2573/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result, UnionFind};

const WATER: u8 = 0;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (rows, cols) = input.size()?;
    let mut heights = input.grid(rows, cols, WATER..=100)?;
    let ice: Vec<_> = heights.positions().filter(|&pos| heights[pos] != WATER).collect();
    let afloat = !ice.iter().any(|&pos| heights.on_border(pos));
    input.require(afloat, "0 all round the border", "ice")?;

    let gone_in_year = melt(&mut heights, ice);
    let pieces = pieces_after_each_year(&gone_in_year, rows, cols);
    input.require(pieces[0] == 1, "one piece of ice", pieces[0])?;
    out.line(pieces.iter().position(|&count| count >= 2).unwrap_or(0))
}

/// Melts all the ice, and lists the cells that turn to water in each year.
fn melt(heights: &mut Grid<u8>, mut shore: Vec<Pos>) -> Vec<Vec<Pos>> {
    let mut wet_sides = heights.neighbour_sums(|_, neighbour| u8::from(neighbour == WATER));
    shore.retain(|&pos| wet_sides[pos] > 0);
    let mut gone_in_year = Vec::new();
    while !shore.is_empty() {
        shore.iter().for_each(|&pos| heights[pos] = heights[pos].saturating_sub(wet_sides[pos]));
        let gone: Vec<_> = shore.iter().copied().filter(|&pos| heights[pos] == WATER).collect();
        shore.retain(|&pos| heights[pos] != WATER);
        // Only now does the new water count, because all cells melt at the same moment.
        for next in gone.iter().flat_map(|&pos| heights.neighbours(pos)) {
            wet_sides[next] += 1;
            if wet_sides[next] == 1 && heights[next] != WATER {
                shore.push(next);
            }
        }
        gone_in_year.push(gone);
    }
    gone_in_year
}

/// The number of pieces after 0 years, after 1, and so on.
fn pieces_after_each_year(gone_in_year: &[Vec<Pos>], rows: usize, cols: usize) -> Vec<usize> {
    let mut is_ice = Grid::filled(rows, cols, false);
    let mut groups = UnionFind::new(rows * cols);
    let number = |pos: Pos| pos.row * cols + pos.col;
    let mut pieces = vec![0; gone_in_year.len() + 1];
    for (year, returning) in gone_in_year.iter().enumerate().rev() {
        pieces[year] = pieces[year + 1] + returning.len();
        for &pos in returning {
            is_ice[pos] = true;
            let touching = is_ice.neighbours(pos).filter(|&next| is_ice[next]);
            pieces[year] -=
                touching.filter(|&next| groups.union(number(pos), number(next))).count();
        }
    }
    pieces
}
