//! BOJ 20058: 마법사 상어와 파이어스톰
//! <https://www.acmicpc.net/problem/20058>
//!
//! Spells turn blocks of ice, and exposed ice melts. What is left, and how big is the largest lump?
//!
//! A row has at most 64 cells, so it is kept as bitmasks, one for each binary digit of the amounts.
//! Then a whole row melts at once, by long subtraction. A block turns by moving its four quarters
//! round and then turning each of them the same way, and masks do that for all blocks at once:
//!
//! ```text
//! a b c d      i j a b      m i e a
//! e f g h  ->  m n e f  ->  n j f b
//! i j k l      k l c d      o k g c
//! m n o p      o p g h      p l h d
//! ```
//!
//! The exam version: `judge-data/p20058/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Result, Search};
use std::array;

const MAX_POWER: usize = 6;
/// For each level from 1, the columns in the left halves of its blocks.
const LEFT_HALVES: [u64; MAX_POWER] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0F0F_0F0F_0F0F_0F0F,
    0x00FF_00FF_00FF_00FF,
    0x0000_FFFF_0000_FFFF,
    0x0000_0000_FFFF_FFFF,
];

/// Bit `col` of entry `digit` is that binary digit of the amount in that column.
type Row = [u64; 8];

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let power = input.int_in(1..=MAX_POWER)?;
    let spells = input.int_in(0..=1_000_000)?;
    let side = 1 << power;
    let mut rows = input.list_with(side, |input| Ok(pack(&input.list(side, 0..=u8::MAX)?)))?;

    for level in input.list(spells, 0..=power)? {
        turn_blocks(&mut rows, level);
        melt(&mut rows);
    }
    out.line(rows.iter().map(total).sum::<u32>())?;
    out.line(largest_lump(&rows))
}

fn turn_blocks(rows: &mut [Row], level: usize) {
    for (power, left) in LEFT_HALVES[..level].iter().enumerate() {
        let half = 1 << power;
        for band in rows.chunks_exact_mut(2 * half) {
            let (upper, lower) = band.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                for (top, bottom) in upper.iter_mut().zip(lower) {
                    (*top, *bottom) = (
                        *bottom & left | (*top & left) << half,
                        *bottom >> half & left | *top & !left,
                    );
                }
            }
        }
    }
}

fn melt(rows: &mut [Row]) {
    let (mut above, mut here) = (0, icy(&rows[0]));
    for row in 0..rows.len() {
        let below = rows.get(row + 1).map_or(0, icy);
        let (left, right) = (here << 1, here >> 1);
        let has_three = above & below & (left | right) | left & right & (above | below);
        let mut borrow = here & !has_three;
        for digit in &mut rows[row] {
            (*digit, borrow) = (*digit ^ borrow, borrow & !*digit);
        }
        (above, here) = (here, below);
    }
}

fn largest_lump(rows: &[Row]) -> usize {
    let ice = Grid::from_fn(rows.len(), rows.len(), |pos| icy(&rows[pos.row]) >> pos.col & 1 == 1);
    let mut search = Search::new(&ice);
    let lump_at = |start| search.flood_fill(start, &Dir::FOUR, |pos| ice[pos]).len();
    ice.positions().map(lump_at).max().unwrap_or(0)
}

fn pack(amounts: &[u8]) -> Row {
    let column_bits =
        |digit| amounts.iter().rev().map(move |amount| u64::from(amount >> digit & 1));
    array::from_fn(|digit| column_bits(digit).fold(0, |mask, bit| mask << 1 | bit))
}

/// The columns whose amount is not 0.
fn icy(row: &Row) -> u64 {
    row.iter().fold(0, |any, digit| any | digit)
}

fn total(row: &Row) -> u32 {
    row.iter().enumerate().map(|(digit, mask)| mask.count_ones() << digit).sum()
}
