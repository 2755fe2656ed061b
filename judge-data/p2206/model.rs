//! BOJ 2206: 벽 부수고 이동하기. It is 14442 with K = 1.

use crate::families::allowance::*;
use crate::families::mazes::seal;
use crate::model::*;

mistakes! {
    BREAKS_TWO "breaks up to two walls" "벽을 두 개까지 부순다",
    NEVER_BREAKS "never breaks a wall" "벽을 부수지 않는다",
}

pub struct Map(Board<u8>);

impl Model for Map {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] =
        joined![SEARCH, [slips::MISSES_START, slips::COUNTS_STEPS], slips::RECTANGLE];
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 50..=70), 0)),
        ("loops", |rng, size| any_size(rng, size, loops, 0)),
        ("winding", |rng, size| any_size(rng, size, winding, 0)),
        ("sealed-noise", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 65..=80), 1)),
        ("sealed-maze", |rng, size| any_size(rng, size, maze, 1)),
    ];
    const SIZES: &'static [usize] = &[8, 13, 18, 24, 32, 45];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("no-wall", |_| sealed(Board::new(Size(1, 2), true), 0)),
        ("one-wall-in-a-row", |_| sealed(Board::new(Size(1, 1000), true), 1)),
        ("two-walls-in-a-column", |_| sealed(Board::new(Size(1000, 1), true), 2)),
        ("hard-corridor", |_| sealed(thick_snake(FULL, 1), 1)),
        ("hard-few-walls", |rng| sealed(noise(rng, FULL, 95..=95), 1)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = TILES;

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("map", 1..=1000, 1..=1000)?;
        walls(form, size).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let breaks = run.or(1, BREAKS_TWO, 2);
        let breaks = run.or(breaks, NEVER_BREAKS, 0);
        breaking(&self.0, breaks, true, run)
    }
}

fn sealed(open: Board<bool>, layers: i32) -> Draft {
    draft! { "map" => seal(open, layers) }
}

fn any_size(rng: &mut Rng, size: usize, pattern: Pattern, layers: i32) -> Draft {
    let size = rectangle(rng, size, 1..=1000);
    sealed(pattern(rng, size), layers)
}
