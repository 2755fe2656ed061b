//! CodeUp 6095: 바둑판에 흰 돌 놓기.

use crate::model::*;

pub const SIZE: Size = Size(19, 19);

mistakes! {
    SWAPS_X_AND_Y "takes x for the column and y for the row" "x를 열로, y를 행으로 본다",
    COUNTS_FROM_0 "counts rows and columns from 0" "행과 열을 0부터 센다",
    SHARES_ONE_ROW "makes its board of one row shared 19 times, as [[0] * 19] * 19 does"
        "[[0] * 19] * 19처럼 모든 행이 같은 리스트를 가리킨다",
    MISSES_LAST_STONE "leaves out the last stone" "마지막 돌을 놓지 않는다",
    PRINTS_18 "prints only 18 rows and columns" "18행 18열까지만 출력한다",
    PRINTS_20 "prints a row 0 and a column 0 too" "0행과 0열까지 출력한다",
}

pub struct Stones(Vec<Pos>);

impl Model for Stones {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("scattered", |rng, size| draft! { "stones" => scattered(rng, scaled(size, 1..=10)) }),
        ("clustered", |rng, size| draft! { "stones" => clustered(rng, scaled(size, 1..=10)) }),
    ];
    const SIZES: &'static [usize] = &[15, 30, 45, 60, 80, 90, 100];
    const EXTREMES: &'static [Extreme] =
        &[("beyond-every-point", |_| draft! { "stones" => Vec::from_iter(SIZE.positions()) })];
    const LEGEND: &'static [(Tile, &'static str)] =
        &[(tile(1), "stone (1)"), (tile(0), "empty (0)")];

    fn input(form: &mut Form) -> Result<Self> {
        points(form, "stones").map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        let distinct = (0..self.0.len()).all(|at| !self.0[..at].contains(&self.0[at]));
        promise(distinct, "no two stones may be on the same point")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut board, count) = (Board::new(SIZE, 0), self.0.len());
        run.frame(
            SIZE,
            |_| tile(0),
            format_args!("{} to place", counted(count, "stone", "stones")),
        )?;
        for (number, &stone) in (1..=count - run.or(0, MISSES_LAST_STONE, 1)).zip(&self.0) {
            let stone = run.or(stone, SWAPS_X_AND_Y, Pos(stone.1, stone.0));
            let stone = run.or(stone, COUNTS_FROM_0, stone + Dir(1, 1));
            for row in run.or(stone.0..=stone.0, SHARES_ONE_ROW, 0..=SIZE.0 - 1) {
                if SIZE.contains(stone) {
                    board[Pos(row, stone.1)] = 1;
                }
            }
            run.frame(SIZE, |pos| tile(board[pos]), format_args!("stone {number}: {stone}"))?;
        }
        let (side, margin) = (run.or(SIZE.0, PRINTS_18, 18), run.or(0, PRINTS_20, 1));
        let printed = |pos| board.get(pos - Dir(margin, margin)).unwrap_or(0);
        Ok(Board::build(Size(side + margin, side + margin), printed).spaced())
    }
}

/// A count, and then a line for each point.
pub fn points(form: &mut Form, name: &'static str) -> Result<Vec<Pos>> {
    let count = form.line().count(name, beyond(1..=10, 0..=100_000))?;
    form.list(name, count, |form, _| form.line().cell("point", SIZE, FROM_1))
}

pub const fn tile(cell: i32) -> Tile {
    match cell {
        1 => Paint::Blue.sign('●'),
        _ => Paint::Blank.plain(),
    }
}

pub fn scattered(rng: &mut Rng, count: i32) -> Vec<Pos> {
    (0..count).map(|_| Pos(rng.edgy(0..=18), rng.edgy(0..=18))).collect()
}

/// Close together, so that they share rows and columns.
pub fn clustered(rng: &mut Rng, count: i32) -> Vec<Pos> {
    let corner = Dir(rng.edgy(0..=14), rng.edgy(0..=14));
    (0..count).map(|_| rng.spot(Size(5, 5)) + corner).collect()
}
