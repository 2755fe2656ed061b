use crate::{for_seeds, random_grid, random_pos};
use gridkit::{Dir, Grid, Pos};

#[test]
fn neighbours_are_the_cells_at_distance_one() {
    for_seeds(200, |rng| {
        let grid = random_grid(rng, 5, 1);
        let pos = random_pos(rng, &grid);
        let sorted = |mut cells: Vec<Pos>| {
            cells.sort_unstable();
            cells
        };
        let king = |to: &Pos| pos.row.abs_diff(to.row).max(pos.col.abs_diff(to.col)) == 1;
        let sides: Vec<_> = grid.positions().filter(|&to| pos.manhattan(to) == 1).collect();
        let around: Vec<_> = grid.positions().filter(king).collect();
        assert_eq!(sorted(grid.neighbours(pos).collect()), sides);
        assert_eq!(sorted(grid.neighbours_by(pos, &Dir::EIGHT).collect()), around);
    });
}

#[test]
fn rays_and_wrapping_match_signed_arithmetic() {
    for_seeds(300, |rng| {
        let grid = random_grid(rng, 7, 1);
        let (pos, dir) = (random_pos(rng, &grid), rng.pick(&Dir::EIGHT));
        let (rows, cols) = (grid.rows() as isize, grid.cols() as isize);
        let after = |n| (pos.row as isize + n * dir.down, pos.col as isize + n * dir.right);
        let inside = |(row, col): &_| (0..rows).contains(row) && (0..cols).contains(col);
        let ray = (0..).map(after).take_while(inside);
        assert!(grid.ray(pos, dir).eq(ray.map(|(row, col)| Pos::new(row as _, col as _))));

        let count = rng.below(30) as isize;
        let (row, col) = after(count);
        let wrapped = Pos::new(((row + 30 * rows) % rows) as _, ((col + 30 * cols) % cols) as _);
        assert_eq!(grid.step_wrapping(pos, dir.times(count)), wrapped);
    });
}

#[test]
fn turns_go_round_the_compass() {
    for (index, dir) in Dir::EIGHT.into_iter().enumerate() {
        let turned = [dir.turned_right(), dir.reversed(), dir.turned_left()];
        assert_eq!(turned, [2, 4, 6].map(|eighths| Dir::EIGHT[(index + eighths) % 8]));
    }
}

#[test]
fn rotation_is_transposition_with_each_row_reversed() {
    for_seeds(100, |rng| {
        let grid = random_grid(rng, 6, 9);
        let mut turned = grid.transposed();
        assert_eq!((turned.rows(), turned.cols()), (grid.cols(), grid.rows()));
        assert!(grid.positions().all(|pos| grid[pos] == turned[Pos::new(pos.col, pos.row)]));
        (0..turned.rows()).for_each(|row| turned.row_cells_mut(row).reverse());
        assert_eq!(grid.rotated(), turned);
        assert_eq!(turned.rotated_left(), grid);
    });
}

#[test]
fn falling_matches_dropping_one_cell_at_a_time() {
    const FIXED: u8 = 1;
    for_seeds(300, |rng| {
        let mut grid = random_grid(rng, 8, 5);
        let mut naive = grid.clone();
        for pos in (0..grid.rows()).flat_map(|_| grid.positions()) {
            let below = Pos::new(pos.row + 1, pos.col);
            if below.row < grid.rows() && naive[below] == 0 && naive[pos] != FIXED {
                naive[below] = std::mem::take(&mut naive[pos]);
            }
        }
        grid.fall(0, &[FIXED]);
        assert_eq!(grid, naive);
    });
}

#[test]
fn a_grid_without_cells_has_no_positions() {
    for (rows, cols) in [(0, 0), (0, 3), (3, 0)] {
        let grid = Grid::filled(rows, cols, 0);
        assert_eq!(grid.positions().count(), 0);
        assert_eq!(grid.count_regions(|_, _| true), 0);
        assert_eq!(grid.neighbour_sums(|_, _| 1), grid);
    }
}

#[test]
#[should_panic(expected = "(0, 2) is off the grid of 2 x 2")]
fn a_column_too_far_does_not_land_in_the_next_row() {
    let _ = Grid::filled(2, 2, 0)[Pos::new(0, 2)];
}

#[test]
fn a_position_is_on_the_grid_only_within_all_four_edges() {
    let grid = Grid::from_fn(3, 4, |pos| pos);
    for (down, right) in (-5..6).flat_map(|down| (-5..6).map(move |right| (down, right))) {
        let pos = Pos::new(0, 0) + Dir { down, right };
        let inside = (0..3).contains(&down) && (0..4).contains(&right);
        assert_eq!(grid.contains(pos), inside);
        assert_eq!(grid.get(pos), inside.then_some(&pos));
    }
    let inner: Vec<_> = grid.positions().filter(|&pos| !grid.on_border(pos)).collect();
    assert_eq!(inner, [Pos::new(1, 1), Pos::new(1, 2)]);
}

#[test]
fn finding_and_counting_match_a_look_at_each_position() {
    for_seeds(100, |rng| {
        let grid = random_grid(rng, 6, 4);
        let twos: Vec<_> = grid.positions().filter(|&pos| grid[pos] == 2).collect();
        assert_eq!((grid.find(2), grid.count(2)), (twos.first().copied(), twos.len()));
        assert_eq!(grid.positions_of(2), twos);
        assert_eq!(grid.map(|cell| cell == 2).positions_of(true), twos);
    });
}

#[test]
fn padding_moves_each_cell_and_fills_the_rest() {
    for_seeds(100, |rng| {
        let (grid, width) = (random_grid(rng, 5, 4), rng.below(3));
        let back = Dir { down: -1, right: -1 }.times(width as isize);
        let cell = |pos| *grid.get(pos + back).unwrap_or(&9);
        let naive = Grid::from_fn(grid.rows() + 2 * width, grid.cols() + 2 * width, cell);
        assert_eq!(grid.padded(width, 9), naive);
    });
}

#[test]
fn neighbour_sums_match_visiting_the_neighbours() {
    for_seeds(200, |rng| {
        let grid = random_grid(rng, 20, 9);
        let term = |cell, neighbour| 100 * u32::from(cell) + u32::from(neighbour);
        let sum = |pos| grid.neighbours(pos).map(|next| term(grid[pos], grid[next])).sum::<u32>();
        assert_eq!(grid.neighbour_sums(term), grid.mapped(sum));
    });
}

#[test]
fn sliding_matches_pushing_one_cell_at_a_time() {
    const FIXED: u8 = 1;
    for_seeds(300, |rng| {
        let (mut grid, dir) = (random_grid(rng, 8, 5), rng.pick(&Dir::EIGHT));
        let mut naive = grid.clone();
        for pos in (0..16).flat_map(|_| grid.positions()) {
            if naive.get(pos + dir) == Some(&0) && naive[pos] != FIXED {
                naive[pos + dir] = std::mem::take(&mut naive[pos]);
            }
        }
        grid.slide(dir, 0, &[FIXED]);
        assert_eq!(grid, naive);
    });
}
