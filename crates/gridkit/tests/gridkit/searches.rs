use crate::{for_seeds, random_grid, random_pos};
use gridkit::{explore, BitGrid, Clusters, Dir, Grid, Input, Pos, Search, Walks};
use std::cell::RefCell;
use std::collections::{BTreeSet, HashSet};

/// Distances by relaxing every cell until nothing changes.
fn naive_distances(
    grid: &Grid<u8>,
    starts: &[Pos],
    joined: impl Fn(u8, u8) -> bool,
) -> Grid<Option<usize>> {
    let mut steps = grid.mapped(|pos| starts.contains(&pos).then_some(0));
    loop {
        let relaxed = steps.mapped(|to| {
            let ways = grid.neighbours(to).filter(|&from| joined(grid[from], grid[to]));
            ways.filter_map(|from| Some(steps[from]? + 1)).chain(steps[to]).min()
        });
        if relaxed == steps {
            return steps;
        }
        steps = relaxed;
    }
}

fn naive_regions(grid: &Grid<u8>, joined: impl Fn(u8, u8) -> bool) -> BTreeSet<BTreeSet<Pos>> {
    let mut left: BTreeSet<_> = grid.positions().collect();
    let mut regions = BTreeSet::new();
    while let Some(&start) = left.first() {
        let steps = naive_distances(grid, &[start], &joined);
        let region = grid.positions().filter(|&pos| steps[pos].is_some()).collect();
        left = &left - &region;
        regions.insert(region);
    }
    regions
}

#[test]
fn distances_nearest_and_explore_match_relaxation() {
    for_seeds(200, |rng| {
        let grid = random_grid(rng, 9, 3);
        let starts: Vec<_> = (0..rng.below(4)).map(|_| random_pos(rng, &grid)).collect();
        let expected = naive_distances(&grid, &starts, |_, to| to != 1);
        let mut search = Search::new(&grid);
        assert_eq!(search.distances(&grid, &starts, |cell| cell != 1), expected);

        let mut explored = grid.mapped(|_| None);
        let moves = |&pos: &Pos| grid.neighbours(pos).filter(|&to| grid[to] != 1);
        for (pos, steps) in explore(starts, moves) {
            assert_eq!(explored[pos].replace(steps), None, "given twice");
        }
        assert_eq!(explored, expected);

        let start = random_pos(rng, &grid);
        let steps = naive_distances(&grid, &[start], |_, to| to != 1);
        let goals = grid.positions_of(2).into_iter().filter_map(|pos| Some((steps[pos]?, pos)));
        let nearest = search.nearest(&grid, start, |cell| cell != 1, |cell| cell == 2);
        assert_eq!(nearest, goals.min().map(|(steps, pos)| (pos, steps)));
    });
}

#[test]
fn bfs_tells_its_closure_the_steps_to_each_cell() {
    for_seeds(200, |rng| {
        let grid = random_grid(rng, 9, 3);
        let starts = [random_pos(rng, &grid), random_pos(rng, &grid)];
        let expected = naive_distances(&grid, &starts, |_, to| to != 1);
        let mut told = grid.mapped(|pos| starts.contains(&pos).then_some(0));
        Search::new(&grid).bfs_with_steps(&starts, &Dir::FOUR, |_, to, steps| {
            told[to] = (grid[to] != 1).then_some(steps);
            grid[to] != 1
        });
        assert_eq!(told, expected);
    });
}

#[test]
fn regions_match_relaxation() {
    for_seeds(150, |rng| {
        let (grid, gap) = (random_grid(rng, 9, 4), rng.below(2) as u8);
        let joined = |a: u8, b: u8| a.abs_diff(b) <= gap;
        let expected = naive_regions(&grid, joined);
        assert_eq!(grid.count_regions(joined), expected.len());

        let mut search = Search::new(&grid);
        for _ in 0..2 {
            let region = |pos| search.region(&grid, pos, joined).iter().copied().collect();
            let found: Vec<BTreeSet<_>> = grid.positions().map(region).collect();
            assert!(found.iter().filter(|region| !region.is_empty()).eq(&expected));
            search.forget();
        }
    });
}

#[test]
fn clusters_match_finding_all_regions_in_every_round() {
    for_seeds(60, |rng| {
        let (mut naive, gap) = (random_grid(rng, 8, 30), rng.within(1..=9) as u8);
        let joined = |a: u8, b: u8| (1..=gap).contains(&a.abs_diff(b));
        let mean = |cells: &[u8]| {
            (cells.iter().map(|&cell| usize::from(cell)).sum::<usize>() / cells.len()) as u8
        };
        let mut clusters = Clusters::new(naive.clone());
        for _ in 0..6 {
            let mut regions = naive_regions(&naive, joined);
            regions.retain(|region| region.len() > 1);
            for region in &regions {
                let value = mean(&region.iter().map(|&pos| naive[pos]).collect::<Vec<_>>());
                region.iter().for_each(|&pos| naive[pos] = value);
            }
            let mut values = vec![Vec::new(); clusters.form(joined)];
            assert_eq!(values.len(), regions.len());
            clusters.members().for_each(|(cluster, value)| values[cluster].push(value));
            clusters.assign(|cluster| mean(&values[cluster]));
            assert_eq!(clusters.grid(), &naive);
        }
    });
}

/// Spreads from the 2s through the 0s.
fn assert_spreads_as_a_plain_search(grid: &Grid<u8>) {
    let text: String = grid.cells().iter().map(|cell| format!("{cell} ")).collect();
    let mut input = Input::new(text.as_bytes());
    let [sources, mut open] = input.layers(grid.rows(), grid.cols(), 0..=2, [2, 0]).unwrap();
    assert!(grid.positions().all(|pos| sources.contains(pos) == (grid[pos] == 2)));

    let steps = Search::new(grid).distances(grid, &grid.positions_of(2), |cell| cell == 0);
    let mut unreached = BitGrid::new(grid.rows(), grid.cols());
    let left: Vec<_> =
        grid.positions_of(0).into_iter().filter(|&pos| steps[pos].is_none()).collect();
    left.iter().for_each(|&pos| unreached.insert(pos));
    let longest = steps.cells().iter().flatten().max().unwrap_or(&0);
    assert_eq!(sources.spread_into(&mut open), *longest);
    assert_eq!(open, unreached);
    assert_eq!(open.is_empty(), left.is_empty());
}

#[test]
fn layers_spread_as_a_plain_search_does() {
    for_seeds(200, |rng| {
        // Large enough for wide fronts, with few enough sources for long corridors.
        let mut grid = random_grid(rng, 70, 2);
        for _ in 0..rng.pick(&[0, 1, 1, 2, 5, 80]) {
            let source = random_pos(rng, &grid);
            grid[source] = 2;
        }
        assert_spreads_as_a_plain_search(&grid);
    });
}

#[test]
fn a_lone_source_spreads_every_way_from_the_corner_of_a_tile() {
    for_seeds(200, |rng| {
        let mut grid = Grid::from_fn(12, 12, |_| rng.pick(&[0, 1]));
        grid[Pos::new(rng.within(7..=8), rng.within(7..=8))] = 2;
        assert_spreads_as_a_plain_search(&grid);
    });
}

#[test]
fn a_front_spreads_across_hundreds_of_tiles_at_once() {
    for_seeds(5, |rng| {
        let grid = Grid::from_fn(150, 150, |_| rng.pick(&[0, 0, 0, 0, 1, 1, 1, 2]));
        assert_spreads_as_a_plain_search(&grid);
    });
}

#[test]
fn each_step_has_the_walks_that_a_plain_set_has() {
    for_seeds(30, |rng| {
        // Cells without a letter keep the state 0 alive, and many letters make large groups.
        let kinds = rng.pick(&[2, 3, 14]);
        let cells = Grid::from_fn(6, 6, |pos| (pos, 1_u32 << rng.below(kinds) >> 1));
        let can_enter = |used: u32, (_, letter): (Pos, u32)| used & letter == 0;
        let start = random_pos(rng, &cells);
        let mut walks = Walks::new(&cells, start, 0);
        let mut expected = HashSet::from([(start, 0)]);
        for _ in 0..12 {
            expected = (expected.iter())
                .flat_map(|&(pos, used)| cells.neighbours(pos).map(move |to| (to, used)))
                .filter(|&(to, used)| can_enter(used, cells[to]))
                .map(|(to, used)| (to, used | cells[to].1))
                .collect();
            let found = RefCell::new(HashSet::new());
            let went_on = walks.advance(can_enter, |used, (pos, letter)| {
                found.borrow_mut().insert((pos, used | letter));
                used | letter
            });
            assert_eq!(found.into_inner(), expected);
            assert_eq!(went_on, !expected.is_empty());
        }
    });
}

#[test]
fn walks_last_as_long_as_the_longest_by_recursion() {
    fn longest(letters: &Grid<u32>, pos: Pos, used: u32) -> usize {
        let unused = letters.neighbours(pos).filter(|&to| used & letters[to] == 0);
        unused.map(|to| 1 + longest(letters, to, used | letters[to])).max().unwrap_or(0)
    }
    for_seeds(300, |rng| {
        let (rows, cols, kinds) = (rng.within(1..=7), rng.within(1..=7), rng.within(1..=16));
        let letters = Grid::from_fn(rows, cols, |_| 1 << (31 - rng.below(kinds)));
        let start = random_pos(rng, &letters);
        let mut walks = Walks::new(&letters, start, letters[start]);
        while walks.advance(|used, letter| used & letter == 0, |used, letter| used | letter) {}
        assert_eq!(walks.steps(), longest(&letters, start, letters[start]));
    });
}
