//! CodeUp 6095: 바둑판에 흰 돌 놓기.

use crate::families::go_board::*;
use crate::model::*;

mistakes! {
    SHARES_ONE_ROW "makes its board of one row shared 19 times, as [[0] * 19] * 19 does"
        "[[0] * 19] * 19처럼 모든 행이 같은 리스트를 가리킨다",
    MISSES_LAST_STONE "leaves out the last stone" "마지막 돌을 놓지 않는다",
    PRINTS_18 "prints only 18 rows and columns" "18행 18열까지만 출력한다",
    PRINTS_20 "prints a row 0 and a column 0 too" "0행과 0열까지 출력한다",
}

pub struct Stones(Vec<Pos>);

impl Model for Stones {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::POINTS;
    const SHAPES: &'static [Shape] = &[
        ("scattered", |rng, size| draft! { "stones" => scattered(rng, scaled(size, 1..=10)) }),
        ("clustered", |rng, size| draft! { "stones" => clustered(rng, scaled(size, 1..=10)) }),
    ];
    const SIZES: &'static [usize] = &[15, 30, 45, 60, 80, 90, 100];
    const EXTREMES: &'static [Extreme] =
        &[("beyond-every-point", |_| draft! { "stones" => Vec::from_iter(SIZE.positions()) })];
    const TILES: &'static [(Tile, &'static str, &'static str)] =
        &[(tile(1), "stone (1)", "돌 (1)"), (tile(0), "empty (0)", "빈칸 (0)")];

    fn input(form: &mut Form) -> Result<Self> {
        points(form, "stones").map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        let distinct = (0..self.0.len()).all(|at| !self.0[..at].contains(&self.0[at]));
        promise(distinct, "no two stones may be on the same point")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut board, count) = (Board::new(SIZE, 0), self.0.len());
        let stones = counted(count, "stone", "stones");
        show(&board, run, |step| say!(step, "{stones} to place", "놓을 돌 {count}개"))?;
        for (number, &stone) in (1..=count - run.or(0, MISSES_LAST_STONE, 1)).zip(&self.0) {
            let stone = run.point(stone);
            for row in run.or(stone.0..=stone.0, SHARES_ONE_ROW, 0..=SIZE.0 - 1) {
                if SIZE.contains(stone) {
                    board[Pos(row, stone.1)] = 1;
                }
            }
            show(&board, run, |step| {
                let at = step.at(stone);
                say!(step, "stone {number} at {at}", "{number}번 돌을 {at}에 놓음");
            })?;
        }
        let (side, margin) = (run.or(SIZE.0, PRINTS_18, 18), run.or(0, PRINTS_20, 1));
        let printed = |pos| board.get(pos - Dir(margin, margin)).unwrap_or(0);
        Ok(Board::build(Size(side + margin, side + margin), printed).spaced())
    }
}
