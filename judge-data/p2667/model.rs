//! BOJ 2667: 단지번호붙이기.

use crate::families::regions::*;
use crate::model::*;

const HOUSE: u8 = b'1';
const FULL: Size = Size(25, 25);

pub struct Town(Board<u8>);

impl Model for Town {
    const SLIPS: &'static [Mistake] =
        joined![LISTING, [slips::SORTS_AS_TEXT], MEASURING, slips::SQUARE];
    const SHAPES: &'static [Shape] = &[
        NOISE,
        PATCHES,
        MAZE,
        ("crowded", |rng, size| built(&noise(rng, square(size, 5..=25), 50..=70))),
    ];
    const EXTREMES: &'static [Extreme] = &[
        ("no-house", |_| built(&Board::new(Size(5, 5), false))),
        ("last-house", |_| built(&Board::build(FULL, |pos| pos == FULL.last()))),
        ("one-estate", |_| built(&Board::new(FULL, true))),
        ("chessboard", |_| built(&chessboard(FULL))),
        ("spiral", |_| built(&spiral(FULL))),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] =
        &[(UNCOUNTED, "house", "집"), (SECOND, "house of estate 2", "2번 단지의 집")];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("map", 5..=25)?;
        form.letters("map", size, &[b'0', HOUSE], &[]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let houses = self.0.map(|cell| cell == HOUSE);
        let sizes = measure(&houses, Words("estate", "단지"), Axes::RowAndColumn, run)?;
        Ok(lines([sizes.len()]) + &lines(listed(&sizes, run)))
    }
}

fn built(houses: &Board<bool>) -> Draft {
    draft! { "map" => houses.map(|house| if house { HOUSE } else { b'0' }) }
}
