//! BOJ 2468: 안전 영역
//! <https://www.acmicpc.net/problem/2468>
//!
//! Water covers every cell up to some height. How many dry areas can there be at most?
//!
//! A flood fill for each level (2667) would go over the map a hundred times. Let the water fall
//! instead: then cells only appear and areas only merge, which is what union-find does. A cell
//! that appears is one more area, and each merge with a dry neighbour is one fewer.
//! O(cells × log cells).
//!
//! The exam version: `judge-data/p2468/exam.py`.

use gridkit::{Input, Output, Result, UnionFind};

const HIGHEST: usize = 1000;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.side()?;
    let map = input.grid(side, side, 1..=HIGHEST)?;
    let mut by_height = vec![Vec::new(); HIGHEST + 1];
    map.positions().for_each(|pos| by_height[map[pos]].push(pos));

    let mut dry = map.map(|_| false);
    let mut groups = UnionFind::new(side * side);
    let (mut areas, mut most) = (0, 0);
    for appearing in by_height.iter().rev() {
        for &pos in appearing {
            dry[pos] = true;
            areas += 1;
            for next in dry.neighbours(pos).filter(|&next| dry[next]) {
                if groups.union(pos.row * side + pos.col, next.row * side + next.col) {
                    areas -= 1;
                }
            }
        }
        most = most.max(areas); // Only now: cells of one height appear together.
    }
    out.line(most)
}
