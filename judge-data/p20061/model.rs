//! BOJ 20061: 모노미노도미노 2.

use crate::families::wells::*;
use crate::model::*;

mistakes! {
    MISSES_SECOND_ROW "does not look again at a full line that has just moved down"
        "내려온 줄을 다시 확인하지 않아 두 번째로 가득 찬 줄을 놓친다",
    ONE_POINT_FOR_TWO "scores one point for two lines at once" "두 줄을 한꺼번에 지워도 1점만 준다",
    TILES_FALL "lets tiles fall into gaps after a line is cleared"
        "줄을 지운 뒤 타일을 빈틈까지 떨어뜨린다",
}

pub struct Blocks(Vec<Block>);

impl Model for Blocks {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = DROPPING;
    const SHAPES: &'static [Shape] =
        &[BRIEF, ANY_BLOCKS, DOMINOES, ("scoring", |rng, size| scoring(rng, length(size), clear))];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("single-tiles", |_| only(1..=1, 200)),
        ("one-tower", |_| draft! { "blocks" => vec![(3, Pos(2, 3)); 9] }),
        ("hard-largest", LARGEST.1),
        ("hard-scoring", |rng| scoring(rng, 10_000, clear)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = TILES;
    const ORIGIN: i32 = 0;

    fn input(form: &mut Form) -> Result<Self> {
        blocks(form).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        play(&self.0, clear, run)
    }
}

fn clear(game: &mut Game, index: usize, run: &Run) -> Result<()> {
    let (well, mut cleared) = (&mut game.wells[index], 0);
    for row in (0..WELL.0).rev() {
        while tiles_in(well, row) == 4 {
            remove_row(well, row);
            cleared += 1;
            if run.makes(MISSES_SECOND_ROW) {
                break;
            }
        }
    }
    if cleared == 0 {
        return Ok(());
    }
    if run.makes(TILES_FALL) {
        let mut columns = Vec::from_iter(well.transposed().rows().map(<[usize]>::to_vec));
        columns.iter_mut().for_each(|column| column.sort_by_key(|&tile| tile != FREE));
        *well = Board::build(WELL, |pos| columns[pos.1 as usize][pos.0 as usize]);
    }
    game.points += run.or(cleared, ONE_POINT_FOR_TWO, 1);
    game.show(Some(index), VANISH, run)
}
