//! Boxes of tomatoes.

use super::reference::{self, EMPTY, RIPE, UNRIPE};
use super::{Tomatoes, SIDE};
use crate::grids::board::{self, Board};
use crate::grids::puzzle::{Extreme, Shape};
use crate::grids::shapes::{self, any_way, dented, maze, noise, snake, spiral};
use crate::Rng;

const FULL: (usize, usize) = (1000, 1000);

pub const SHAPES: &[Shape<Tomatoes>] = &[
    ("noise", |rng, size| {
        let cells = rng.pick(&[&[EMPTY, UNRIPE, RIPE][..], &[EMPTY, UNRIPE, UNRIPE, UNRIPE, RIPE]]);
        Tomatoes(board::build(sides(rng, size), |_, _| rng.pick(cells)))
    }),
    ("open", |rng, size| {
        let (size, sources) = (sides(rng, size), rng.within(1..=4));
        sown(rng, &open(size), sources)
    }),
    ("walls", |rng, size| walls(rng, size).all_reached()),
    ("one-walled-in", |rng, size| {
        let Tomatoes(mut cells) = walls(rng, size);
        let (rows, cols) = board::size(&cells);
        let (r, c) = (shapes::edgy(rng, 0..=rows - 1), shapes::edgy(rng, 0..=cols - 1));
        for (r, c) in board::neighbours(r, c).into_iter().filter(|&(r, c)| r < rows && c < cols) {
            cells[r][c] = EMPTY;
        }
        let mut tomatoes = Tomatoes(cells).all_reached();
        tomatoes.0[r][c] = UNRIPE;
        tomatoes
    }),
    ("islands", |rng, size| {
        let size = sides(rng, size);
        let tomatoes = noise(rng, size, 45..=60);
        sown(rng, &tomatoes, 1 + size.0 * size.1 / 12).all_reached()
    }),
    ("maze", |rng, size| {
        let (size, sources) = (sides(rng, size), rng.within(1..=3));
        let corridors = maze(rng, size);
        let corridors = dented(rng, corridors, sources);
        let Tomatoes(cells) = sown(rng, &corridors, sources).all_reached();
        Tomatoes(any_way(rng, cells))
    }),
    ("corridor", |rng, size| {
        let pattern = [spiral, snake][rng.below(2)](sides(rng, size));
        let cells = any_way(rng, from_corner(&pattern).0);
        Tomatoes(if rng.chance(50) { board::transposed(&cells) } else { cells })
    }),
];

pub const EXTREMES: &[Extreme<Tomatoes>] = &[
    ("widest", |rng| sown(rng, &open((2, 1000)), 1)),
    ("tallest", |_| Tomatoes(board::mirrored(from_corner(&open((1000, 2))).0, 3))),
    ("more-days-than-16-bits-hold", |_| from_corner(&snake((365, 365)))),
    ("corridor-cut-near-its-end", |_| {
        let mut tomatoes = from_corner(&snake((101, 100)));
        tomatoes.0[100][98] = EMPTY;
        tomatoes
    }),
    ("all-ripe-but-the-last", |_| {
        let mut cells = vec![vec![RIPE; 1000]; 300];
        cells[299][999] = UNRIPE;
        Tomatoes(cells)
    }),
    ("hard-open-one-source", |_| from_corner(&open(FULL))),
    ("hard-random-walls", |rng| {
        let tomatoes = noise(rng, FULL, 70..=70);
        sown(rng, &tomatoes, 3).all_reached()
    }),
    ("hard-many-sources", |rng| {
        let tomatoes = noise(rng, FULL, 90..=90);
        sown(rng, &tomatoes, 20_000).all_reached()
    }),
    ("hard-maze", |rng| from_corner(&maze(rng, FULL))),
    ("hard-spiral", |_| from_corner(&spiral(FULL))),
    ("beyond-one-row", |rng| sown(rng, &open((1, 1_000_000)), 2)),
    ("beyond-one-column", |rng| sown(rng, &open((1_000_000, 1)), 2)),
    ("beyond-ten-times-the-cells", |_| from_corner(&spiral((3163, 3163)))),
];

fn sides(rng: &mut Rng, size: usize) -> (usize, usize) {
    shapes::rectangle(rng, size, SIDE)
}

fn open((rows, cols): (usize, usize)) -> Board<bool> {
    vec![vec![true; cols]; rows]
}

fn unripe(pattern: &[Vec<bool>]) -> Board<i32> {
    board::map(pattern, |tomato| if tomato { UNRIPE } else { EMPTY })
}

fn from_corner(pattern: &[Vec<bool>]) -> Tomatoes {
    let mut cells = unripe(pattern);
    cells[0][0] = RIPE;
    Tomatoes(cells)
}

fn sown(rng: &mut Rng, pattern: &[Vec<bool>], sources: usize) -> Tomatoes {
    let mut cells = unripe(pattern);
    for _ in 0..sources {
        let (r, c) = shapes::spot(rng, board::size(pattern));
        cells[r][c] = RIPE;
    }
    Tomatoes(cells)
}

fn walls(rng: &mut Rng, size: usize) -> Tomatoes {
    let (size, sources) = (sides(rng, size), rng.within(1..=4));
    let tomatoes = noise(rng, size, 65..=90);
    sown(rng, &tomatoes, sources)
}

impl Tomatoes {
    /// Takes out what never ripens: an answer of -1 would hide most mistakes.
    fn all_reached(self) -> Self {
        let mut cells = board::map(&self.0, |_| EMPTY);
        reference::days(self.0, |r, c, day| cells[r][c] = if day == 0 { RIPE } else { UNRIPE });
        Self(cells)
    }
}
