//! CodeUp 6083: 빛 섞어 색 만들기
//! <https://codeup.kr/problem.php?id=6083>
//!
//! List every mix of red, green and blue, then count them.
//!
//! That is up to two million lines, and formatting numbers would be nearly all of the
//! work. So the innermost loop, over blue, is formatted once and copied after each red
//! and green.

use gridkit::{Endings, Input, Output, Result};
use std::ops::RangeInclusive;

const LEVELS: RangeInclusive<u64> = 0..=1_000_000;
const MAX_MIXES: u64 = 10_000_000_000;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (reds, greens) = (input.int_in(LEVELS)?, input.int_in(LEVELS)?);
    let blues = input.int_in(LEVELS)?;

    let mixes = reds * greens * blues;
    input.ensure(mixes <= MAX_MIXES, "levels that give at most 10^10 mixes")?;
    if mixes > 0 {
        let mut every_blue = Endings::new(0..blues);
        for red in 0..reds {
            for green in 0..greens {
                every_blue.print_after(format_args!("{red} {green} "), out)?;
            }
        }
    }
    out.line(mixes)
}
