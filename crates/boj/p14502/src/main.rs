//! BOJ 14502: 연구소
//! <https://www.acmicpc.net/problem/14502>
//!
//! Build three walls, then let the virus spread. How many cells can be kept safe?
//!
//! Brute force over the triples, with the laboratory as a bitmask: 8 × 8 cells are one `u64`.
//! Shifting it by 1 or by 8 moves every virus a cell at once, so a flood fill needs no queue and
//! no copy, only a few instructions for each step of distance.
//!
//! The virus only grows, so a flood stops as soon as it has taken as many cells as the best
//! triple so far lost. At most 37,820 floods.
//!
//! The exam version: `judge-data/p14502/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};

const EMPTY: u8 = 0;
const VIRUS: u8 = 2;

/// A set of cells, one bit each: bit `SIDE * row + col`.
type Cells = u64;

const SIDE: usize = 8;
const FIRST_COLUMN: Cells = 0x0101_0101_0101_0101;
const LAST_COLUMN: Cells = FIRST_COLUMN << (SIDE - 1);

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let [rows, cols] = input.ints_in(1..=SIDE)?;
    let lab = input.grid(rows, cols, EMPTY..=VIRUS)?;
    let sites = each_cell(&lab, EMPTY);
    input.require(sites.len() >= 3, "at least 3 empty cells", sites.len())?;
    let empty: Cells = sites.iter().sum();
    let viruses: Cells = each_cell(&lab, VIRUS).iter().sum();

    let mut best = 0;
    for (i, first) in sites.iter().enumerate() {
        for (j, second) in sites[..i].iter().enumerate() {
            for third in &sites[..j] {
                let open = empty & !(first | second | third);
                best = safe_area_above(best, open, viruses).unwrap_or(best);
            }
        }
    }
    out.line(best)
}

fn each_cell(lab: &Grid<u8>, kind: u8) -> Vec<Cells> {
    lab.positions_of(kind).into_iter().map(|Pos { row, col }| 1 << (SIDE * row + col)).collect()
}

/// How many of the `safe` cells the virus never reaches, if that is more than `record`.
fn safe_area_above(record: u32, mut safe: Cells, mut front: Cells) -> Option<u32> {
    while safe.count_ones() > record {
        front = neighbours(front) & safe;
        if front == 0 {
            return Some(safe.count_ones());
        }
        safe &= !front;
    }
    None
}

fn neighbours(cells: Cells) -> Cells {
    // Without the masks, the end of one row would touch the start of the next.
    let sideways = (cells & !LAST_COLUMN) << 1 | (cells & !FIRST_COLUMN) >> 1;
    sideways | cells << SIDE | cells >> SIDE
}
