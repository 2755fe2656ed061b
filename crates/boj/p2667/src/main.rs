//! BOJ 2667: 단지번호붙이기
//! <https://www.acmicpc.net/problem/2667>
//!
//! Houses that touch side to side form an estate. List the estates' sizes, smallest first.
//!
//! Flood fill: the BFS of 2178 with no goal reaches exactly one estate. Start one at every
//! cell. The search remembers what it has reached, so each estate is found once, from its first
//! house, and all the fills together cost O(cells).
//!
//! The exam version: `judge-data/p2667/exam.py`.

use gridkit::{Dir, Input, Output, Result, Search};

const HOUSE: u8 = 1;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.side()?;
    let map = input.digit_grid(side, side, 0..=HOUSE)?;

    let mut search = Search::new(&map);
    let mut sizes = Vec::new();
    for start in map.positions() {
        let estate = search.flood_fill(start, &Dir::FOUR, |pos| map[pos] == HOUSE);
        if !estate.is_empty() {
            sizes.push(estate.len());
        }
    }
    sizes.sort_unstable();

    out.line(sizes.len())?;
    sizes.iter().try_for_each(|size| out.line(size))
}
