//! BOJ 9663: N-Queen
//! <https://www.acmicpc.net/problem/9663>
//!
//! In how many ways can N queens stand on an N × N board so that none attacks another?
//!
//! Backtracking, one queen a row. Three bitmasks say which squares of the next row are attacked:
//! from straight above, and along each diagonal. Going down a row shifts the diagonals by one
//! bit, so the free squares come from one expression and no square is tried in vain.
//!
//! ```text
//! . Q . .     straight  leftward  rightward
//! x x x .       0100      1000      0010
//! ```
//!
//! Every placement has a mirror image, so only half of the first row is searched.
//!
//! The exam version: `judge-data/p9663/exam.py`.

use gridkit::{Input, Output, Result};

/// Each further queen takes about six times as long.
const MOST_QUEENS: u32 = 15;

/// The squares of one row that the queens above it attack, a bit for each column.
#[derive(Clone, Copy, Default)]
struct Attacks {
    straight: u32,
    leftward: u32,
    rightward: u32,
}

impl Attacks {
    /// The attacks on the next row, with a queen on `square` of this one.
    fn below(self, square: u32) -> Self {
        Self {
            straight: self.straight | square,
            leftward: (self.leftward | square) << 1,
            rightward: (self.rightward | square) >> 1,
        }
    }
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let queens = input.int_in(1..=MOST_QUEENS)?;

    let whole_row = (1 << queens) - 1;
    let with_first_at = |col: u32| count_placements(whole_row, Attacks::default().below(1 << col));
    let one_half: u64 = (0..queens / 2).map(with_first_at).sum();
    // A queen in the middle column stays there in the mirror.
    let middle = if queens % 2 == 1 { with_first_at(queens / 2) } else { 0 };
    out.line(2 * one_half + middle)
}

/// The ways to fill the remaining rows.
fn count_placements(whole_row: u32, attacks: Attacks) -> u64 {
    if attacks.straight == whole_row {
        return 1;
    }
    let mut free = whole_row & !(attacks.straight | attacks.leftward | attacks.rightward);
    let mut count = 0;
    while free != 0 {
        let square = 1 << free.trailing_zeros();
        free ^= square;
        count += count_placements(whole_row, attacks.below(square));
    }
    count
}
