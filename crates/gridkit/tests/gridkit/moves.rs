//! Searches by any moves, at any cost.

use crate::{for_seeds, random_grid, random_pos};
use gridkit::{dijkstra, explore_dense, zero_one_bfs, Dir, Grid, Pos, Search, UnionFind};
use std::collections::BTreeMap;
use std::fmt::Debug;

/// The least costs, by relaxing every move until nothing changes.
fn relaxed<S: Copy + Ord>(
    starts: &[S],
    moves: impl Fn(S) -> Vec<(S, usize)>,
) -> BTreeMap<S, usize> {
    let mut costs: BTreeMap<_, _> = starts.iter().map(|&start| (start, 0)).collect();
    loop {
        let before = costs.clone();
        for (&state, &cost) in &before {
            for (next, extra) in moves(state) {
                let least = costs.entry(next).or_insert(usize::MAX);
                *least = (cost + extra).min(*least);
            }
        }
        if costs == before {
            return costs;
        }
    }
}

fn assert_gives<S: Ord + Debug>(
    found: impl Iterator<Item = (S, usize)>,
    expected: BTreeMap<S, usize>,
) {
    let mut found: Vec<_> = found.collect();
    assert!(found.windows(2).all(|pair| pair[0].1 <= pair[1].1), "not the cheapest first");
    found.sort();
    assert_eq!(found, Vec::from_iter(expected));
}

#[test]
fn bfs_by_any_moves_matches_relaxation() {
    for_seeds(200, |rng| {
        let grid = random_grid(rng, 9, 4);
        let mut search = Search::new(&grid);
        for moves in [Dir::EIGHT, Dir::KNIGHT, Dir::EIGHT.map(|dir| dir.times(5))] {
            let starts: Vec<_> = (0..rng.below(3)).map(|_| random_pos(rng, &grid)).collect();
            let can_climb = |from: Pos, to: Pos| grid[to] <= grid[from] + 1;
            let expected = relaxed(&starts, |from| {
                let ways = grid.neighbours_by(from, &moves).filter(|&to| can_climb(from, to));
                ways.map(|to| (to, 1)).collect()
            });
            let reached = search.bfs(&starts, &moves, can_climb).to_vec();
            assert!(grid.positions().all(|pos| search.steps(pos) == expected.get(&pos).copied()));
            assert_gives(reached.into_iter().map(|pos| (pos, expected[&pos])), expected.clone());
            search.forget();
        }
    });
}

#[test]
fn flood_fills_and_union_find_agree_on_the_components() {
    for_seeds(200, |rng| {
        let grid = random_grid(rng, 8, 2);
        let land = grid.positions_of(1);
        let beside = |pos| grid.neighbours_by(pos, &Dir::EIGHT).filter(|&next| grid[next] == 1);
        let number = |pos: Pos| pos.row * grid.cols() + pos.col;
        let mut groups = UnionFind::new(grid.cells().len());
        let pairs = land.iter().flat_map(|&pos| beside(pos).map(move |next| (pos, next)));
        let merges = pairs.filter(|&(a, b)| groups.union(number(a), number(b))).count();

        let (mut search, mut islands) = (Search::new(&grid), 0);
        for start in grid.positions() {
            let mut island = search.flood_fill(start, &Dir::EIGHT, |pos| grid[pos] == 1).to_vec();
            if !island.is_empty() {
                islands += 1;
                island.sort_unstable();
                let naive = relaxed(&[start], |pos| beside(pos).map(|next| (next, 0)).collect());
                assert!(island.iter().eq(naive.keys()));
                assert!(island.iter().all(|&pos| groups.find(number(pos)) == number(start)));
            }
        }
        assert_eq!(islands, land.len() - merges);
    });
}

#[test]
fn distances_and_nearest_leave_the_regions_as_they_were() {
    let (map, start) = (Grid::from_rows([*b"aab"]), Pos::new(0, 0));
    let mut search = Search::new(&map);
    assert_eq!(search.region(&map, start, |a, b| a == b).len(), 2);
    assert_eq!(search.distances(&map, &[start], |_| true).cells(), [0, 1, 2].map(Some));
    assert_eq!(search.nearest(&map, start, |_| true, |c| c == b'b'), Some((Pos::new(0, 2), 2)));
    assert_eq!(search.region(&map, start, |a, b| a == b), []);
    assert_eq!(search.steps(Pos::new(0, 1)), Some(1));
    assert_eq!(search.region(&map, Pos::new(0, 2), |a, b| a == b).len(), 1);
}

#[test]
fn dense_and_weighted_searches_match_relaxation() {
    const LAYERS: usize = 3;
    for_seeds(150, |rng| {
        let grid = random_grid(rng, 6, 7);
        let bounds = (Pos::new(grid.rows(), grid.cols()), LAYERS);
        let inside = |(pos, layer): (Pos, usize)| grid.contains(pos) && layer < LAYERS;
        let starts = [0, 1].map(|_| (random_pos(rng, &grid), rng.below(LAYERS + 1)));
        let valid_starts: Vec<_> = starts.into_iter().filter(|&start| inside(start)).collect();
        // Some of these leave the bounds. A 6 is a lift to the next layer, and a 5 a wall.
        let moves = |(pos, layer): (Pos, usize)| {
            Dir::FOUR.map(|dir| (pos + dir, layer + usize::from(grid[pos] == 6)))
        };
        let value = |(pos, _): (Pos, usize)| grid.get(pos).map_or(0, |&cell| usize::from(cell));
        let naive = |cost: fn(usize) -> Option<usize>| {
            relaxed(&valid_starts, |state| {
                let ways = moves(state).into_iter().filter(|&next| inside(next));
                ways.filter_map(|next| Some((next, cost(value(next))?))).collect()
            })
        };

        let unweighted = explore_dense(bounds, starts, moves, |_, (pos, _)| grid[pos] != 5);
        assert_gives(unweighted, naive(|value| (value != 5).then_some(1)));
        let odd_costs = |state| moves(state).map(|next| (next, value(next) % 2));
        assert_gives(zero_one_bfs(bounds, starts, odd_costs), naive(|value| Some(value % 2)));
        let any_costs = |state| moves(state).map(|next| (next, value(next)));
        assert_gives(dijkstra(bounds, starts, any_costs), naive(Some));
    });
}

#[test]
fn a_total_cost_never_wraps_round() {
    let towns: Vec<_> = dijkstra(3, [0], |town| [(town + 1, usize::MAX - 1)]).collect();
    assert_eq!(towns, [(0, 0), (1, usize::MAX - 1)]);
}
