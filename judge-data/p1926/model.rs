//! BOJ 1926: 그림.

use crate::families::regions::*;
use crate::model::*;

const FULL: Size = Size(500, 500);

mistakes! {
    BLANK_GIVES_ONE "starts the greatest area at 1" "최대 넓이를 1에서 시작한다",
    BLANK_GIVES_MINUS_ONE "starts the greatest area at -1" "최대 넓이를 -1에서 시작한다",
    PRINTS_LAST_AREA "prints the area of the last picture" "마지막 그림의 넓이를 출력한다",
}

pub struct Sheet(Board<i32>);

impl Model for Sheet {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = joined![MEASURING, slips::RECTANGLE];
    const SHAPES: &'static [Shape] = &[
        NOISE,
        PATCHES,
        MAZE,
        ("crowded", |rng, size| {
            let size = rectangle(rng, size, 1..=500);
            painted(&noise(rng, size, 50..=70))
        }),
    ];
    const SIZES: &'static [usize] = &[6, 11, 16, 22, 30, 40, 55];
    const EXTREMES: &'static [Extreme] = &[
        ("one-blank-cell", |_| painted(&Board::new(Size(1, 1), false))),
        ("one-painted-cell", |_| painted(&Board::new(Size(1, 1), true))),
        ("blank", |_| painted(&Board::new(Size(3, 4), false))),
        ("one-row", |rng| painted(&noise(rng, Size(1, 500), 80..=80))),
        ("one-column", |rng| painted(&noise(rng, Size(500, 1), 80..=80))),
        ("hard-chessboard", |_| painted(&chessboard(FULL))),
        ("hard-all-painted", |_| painted(&Board::new(FULL, true))),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] =
        &[(UNCOUNTED, "painted", "색칠된 칸"), (SECOND, "part of picture 2", "2번 그림의 칸")];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("sheet", 1..=500, 1..=500)?;
        form.board("sheet", size, &[0, 1], &[]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let paint = self.0.map(|cell| cell == 1);
        let areas = measure(&paint, Words("picture", "그림"), Axes::RowAndColumn, run)?;
        let area = match areas.iter().max() {
            None if run.makes(BLANK_GIVES_ONE) => 1,
            None if run.makes(BLANK_GIVES_MINUS_ONE) => -1,
            None => 0,
            Some(_) if run.makes(PRINTS_LAST_AREA) => areas[areas.len() - 1],
            Some(&greatest) => greatest,
        };
        Ok(lines([areas.len() as i64, area]))
    }
}

fn painted(cells: &Board<bool>) -> Draft {
    draft! { "sheet" => cells.map(i32::from) }
}
