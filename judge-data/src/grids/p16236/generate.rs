//! Seas in which the shark gets far: a shark that starves at once shows no mistake.

use super::reference::SHARK;
use super::{Sea, SIDE};
use crate::grids::board::{self, build, Board};
use crate::grids::puzzle::{Extreme, Shape};
use crate::grids::shapes::{self, any_way};
use crate::Rng;

/// Enough small fish to grow on.
const FEAST: &[i32] = &[1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6];

pub const SHAPES: &[Shape<Sea>] = &[
    ("noise", |rng, size| stocked(rng, side(size), 30, &[1, 2, 3, 4, 5, 6])),
    ("small-fish", |rng, size| stocked(rng, side(size), 50, &[1, 1, 2])),
    ("sparse", |rng, size| stocked(rng, side(size), 70, FEAST)),
    ("half-full", |rng, size| stocked(rng, side(size), 40, FEAST)),
    ("full", |rng, size| stocked(rng, side(size), 0, FEAST)),
    ("reefs", |rng, size| stocked(rng, side(size), 45, &[1, 1, 2, 3, 6, 6, 6])),
    ("maze", |rng, size| {
        let corridors = shapes::maze(rng, (side(size), side(size)));
        let corridors = shapes::dented(rng, corridors, side(size) / 2);
        let (inside, walls) = ([0, 0, 0, 0, 0, 1, 1, 2], [3, 4, 5, 6, 6, 6]);
        let fish = board::map(&corridors, |open| rng.pick(if open { &inside[..] } else { &walls }));
        let fish = any_way(rng, fish);
        with_shark(rng, fish)
    }),
];

pub const EXTREMES: &[Extreme<Sea>] = &[
    ("farthest-fish", |_| corridor(build((20, 20), |_, _| true), (19, 19))),
    ("longest-swim", |_| corridor(shapes::spiral((20, 20)), (10, 9))),
    ("beyond-ten-times-the-cells", |rng| stocked(rng, 64, 60, FEAST)),
];

fn side(size: usize) -> usize {
    shapes::scaled(size, SIDE)
}

fn with_shark(rng: &mut Rng, mut fish: Board<i32>) -> Sea {
    let (r, c) = shapes::spot(rng, board::size(&fish));
    fish[r][c] = SHARK;
    Sea(fish)
}

/// Fish of the given sizes, with `empty` percent of the cells left free.
fn stocked(rng: &mut Rng, side: usize, empty: usize, sizes: &[i32]) -> Sea {
    let fish = build((side, side), |_, _| if rng.chance(empty) { 0 } else { rng.pick(sizes) });
    with_shark(rng, fish)
}

/// The shark at the top left, and one meal.
fn corridor(water: Board<bool>, (r, c): (usize, usize)) -> Sea {
    let mut sea = board::map(&water, |open| if open { 0 } else { 3 });
    (sea[0][0], sea[r][c]) = (SHARK, 1);
    Sea(sea)
}
