//! BOJ 2667: 단지번호붙이기
//! <https://www.acmicpc.net/problem/2667>
//!
//! Houses that touch side to side form an estate. List the estates' sizes, smallest first.
//!
//! Flood fill: the search of 2178 with no goal reaches exactly one estate. Distances do not matter,
//! so a stack serves as well as a queue. Each house is wiped off the map as it is found, so each
//! estate is counted once, from its first house, and all the fills together cost O(cells).
//!
//! The exam version: `judge-data/p2667/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result};

const EMPTY: u8 = 0;
const HOUSE: u8 = 1;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.side()?;
    let mut map = input.digit_grid(side, side, EMPTY..=HOUSE)?;

    let mut sizes = Vec::new();
    for start in map.positions() {
        if map[start] == HOUSE {
            sizes.push(wipe_estate(&mut map, start));
        }
    }
    sizes.sort_unstable();

    out.line(sizes.len())?;
    sizes.iter().try_for_each(|size| out.line(size))
}

/// Wipes out the estate of the house at `start`, and counts its houses.
fn wipe_estate(map: &mut Grid<u8>, start: Pos) -> usize {
    map[start] = EMPTY;
    let (mut stack, mut houses) = (vec![start], 0);
    while let Some(pos) = stack.pop() {
        houses += 1;
        for next in map.neighbours(pos) {
            if map[next] == HOUSE {
                map[next] = EMPTY;
                stack.push(next);
            }
        }
    }
    houses
}
