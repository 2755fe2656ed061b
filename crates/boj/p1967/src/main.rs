//! BOJ 1967: 트리의 지름
//! <https://www.acmicpc.net/problem/1967>
//!
//! How far apart are the two farthest nodes of a weighted tree?
//!
//! Lay a longest path out straight; the rest of the tree hangs from it. No branch is deeper than
//! the way from its fork to the nearer end, or it would make a longer path. So from any node, a
//! farthest one is an end of a longest path, and a second search from there finds the other end.
//! Each is a depth-first search with a stack of its own, which no chain can overflow. O(n).
//!
//! The exam version: `judge-data/p1967/exam.py`.

use gridkit::{Edges, Graph, Input, Output, Result, UnionFind, MAX_GRAPH};

const ROOT: usize = 1;
const NO_NODE: usize = 0;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let nodes = input.int_in(1..=MAX_GRAPH)?;
    let (mut edges, mut joined) = (Edges::new(), UnionFind::new(nodes + 1));
    for _ in 1..nodes {
        let [parent, child] = input.ints_in(1..=nodes)?;
        input.require(joined.union(parent, child), "a tree", "an edge that closes a cycle")?;
        edges.add_both_ways(parent, child, input.int_in(0..=u32::MAX)?);
    }
    let tree = Graph::new(nodes, edges);

    let (_, end) = farthest_from(ROOT, &tree);
    let (diameter, _) = farthest_from(end, &tree);
    out.line(diameter)
}

/// The distance to a farthest node, and that node.
fn farthest_from(start: usize, tree: &Graph<u32>) -> (u64, usize) {
    let mut farthest = (0, start);
    let mut stack = vec![(start, NO_NODE, 0)];
    while let Some((node, previous, distance)) = stack.pop() {
        farthest = farthest.max((distance, node));
        // A tree has no cycle, so only the edge just taken leads to a node seen before.
        for (next, weight) in tree.edges_from(node).filter(|&(next, _)| next != previous) {
            stack.push((next, node, distance + u64::from(weight)));
        }
    }
    farthest
}
