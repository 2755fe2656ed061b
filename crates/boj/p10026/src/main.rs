//! BOJ 10026: 적록색약
//! <https://www.acmicpc.net/problem/10026>
//!
//! Count the regions of a picture, and again for someone who cannot tell red from green.
//!
//! The two counts differ only in which neighbours look alike, so that rule is the
//! parameter and the picture never changes. One pass with union-find takes the place of a
//! flood fill for each region. Close to O(cells), without recursion.
//!
//! The exam version: `judge-data/p10026/exam.py`.

use gridkit::{Input, Output, Result};

const BLUE: u8 = b'B';

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.side()?;
    let picture = input.letter_grid(side, side, "RGB")?;

    let in_full_colour = picture.count_regions(|a, b| a == b);
    let colour_blind = picture.count_regions(|a, b| (a == BLUE) == (b == BLUE));
    out.spaced([in_full_colour, colour_blind])
}
