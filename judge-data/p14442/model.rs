//! BOJ 14442: 벽 부수고 이동하기 2.

use crate::families::allowance::*;
use crate::families::mazes::seal;
use crate::model::*;

mistakes! {
    NO_TWO_IN_A_ROW "cannot go from one wall straight into another" "벽을 연달아 부수지 못한다",
}

pub struct Map(Board<u8>, i32);

impl Model for Map {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] =
        joined![SEARCH, WITH_K, [slips::MISSES_START, slips::COUNTS_STEPS], slips::RECTANGLE];
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 30..=70), 0)),
        ("maze", |rng, size| any_size(rng, size, maze, 0)),
        ("sealed-noise", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 65..=85), 1)),
        ("sealed-maze", |rng, size| any_size(rng, size, maze, 1)),
        ("sealed-winding", |rng, size| any_size(rng, size, winding, 1)),
    ];
    const SIZES: &'static [usize] = &[8, 13, 18, 24, 32, 45];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("no-wall", |_| sealed(Board::new(Size(1, 2), true), 0, 10)),
        ("ten-walls-in-a-row", |_| sealed(Board::new(Size(1, 1000), true), 10, 10)),
        ("eleven-walls-in-a-column", |_| sealed(Board::new(Size(1000, 1), true), 11, 10)),
        ("long-corridor", |_| sealed(thick_snake(Size(400, 600), 1), 1, 1)),
        ("hard-crowded", |rng| sealed(noise(rng, FULL, 70..=70), 2, 2)),
        ("hard-few-walls", |rng| sealed(noise(rng, Size(600, 600), 95..=95), 10, 10)),
        ("heavy-few-walls", |rng| sealed(noise(rng, FULL, 95..=95), 10, 10)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = TILES;

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("map", 1..=1000, 1..=1000)?;
        let breaks = form.number("K", 1..=10)?;
        Ok(Self(walls(form, size)?, breaks))
    }

    fn solve(&self, run: &Run) -> Result<String> {
        breaking(&self.0, self.1, !run.makes(NO_TWO_IN_A_ROW), run)
    }
}

fn sealed(open: Board<bool>, layers: i32, breaks: i32) -> Draft {
    draft! { "map" => seal(open, layers), "K" => breaks }
}

/// With a `share` of 1, the seal takes about all of the breaks.
fn any_size(rng: &mut Rng, size: usize, pattern: Pattern, share: i32) -> Draft {
    let size = rectangle(rng, size, 1..=1000);
    let breaks = rng.edgy(1..=((size.0 + size.1) / 4).clamp(1, 10));
    let layers = share * (breaks + rng.pick(&[-2, -1, 0, 0, 0, 1]));
    sealed(pattern(rng, size), layers, breaks)
}
