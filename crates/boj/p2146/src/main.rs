//! BOJ 2146: 다리 만들기
//! <https://www.acmicpc.net/problem/2146>
//!
//! How many sea cells does the shortest bridge between two islands take?
//!
//! Number the islands by flood fill. Then let them all grow at once, in one multi-source BFS,
//! where each sea cell takes the number of the island that reaches it first. Wherever two
//! neighbours belong to different islands, their distances add up to a bridge, and the shortest
//! bridge must cross such a line somewhere. O(cells), however many islands there are.
//!
//! ```text
//! A a a b b B    distances 0 1 2 2 1 0: a bridge of 2 + 2 cells
//! ```
//!
//! The exam version: `judge-data/p2146/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Result, Search};

const SEA: u8 = 0;
const LAND: u8 = 1;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.side()?;
    let map = input.grid(side, side, SEA..=LAND)?;

    let bridge = shortest_bridge(&map);
    out.line(bridge.ok_or_else(|| input.error("two islands or more", "fewer"))?)
}

fn shortest_bridge(map: &Grid<u8>) -> Option<usize> {
    let land = map.positions_of(LAND);
    let mut search = Search::new(map);
    let mut owners = Grid::filled(map.rows(), map.cols(), 0);
    for (number, &start) in land.iter().enumerate() {
        let island = search.flood_fill(start, &Dir::FOUR, |pos| map[pos] == LAND);
        island.iter().for_each(|&pos| owners[pos] = number);
    }

    search.forget();
    search.bfs(&land, &Dir::FOUR, |from, to| {
        owners[to] = owners[from];
        true
    });

    let bridge_across = |pos, dir| {
        let next = map.step(pos, dir).filter(|&next| owners[next] != owners[pos])?;
        Some(search.steps(pos)? + search.steps(next)?)
    };
    let shortest_across = |dir| map.positions().filter_map(|pos| bridge_across(pos, dir)).min();
    [Dir::RIGHT, Dir::DOWN].into_iter().filter_map(shortest_across).min()
}
