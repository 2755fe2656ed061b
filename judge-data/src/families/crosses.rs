//! Flipping the row and the column of each point: one problem under two numbers.

use super::go_board::*;
use crate::model::*;

mistakes! {
    FLIPS_CROSSING_ONCE "flips the cell where the row and the column cross only once"
        "가로줄과 세로줄이 만나는 칸을 한 번만 뒤집는다",
    SETS_TO_1 "sets the cells to 1 instead of flipping them" "뒤집지 않고 1로 채운다",
    SKIPS_FIRST_CELL "leaves out the first cell of each row and column that it flips"
        "줄의 첫 칸을 뒤집지 않는다",
    SKIPS_LAST_CELL "leaves out the last cell of each row and column that it flips"
        "줄의 마지막 칸을 뒤집지 않는다",
}

pub struct Flips(Board<i32>, Vec<Pos>);

impl Model for Flips {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::POINTS;
    const SHAPES: &'static [Shape] = &[
        ("scattered", |rng, size| flips(scattered(rng, scaled(size, 1..=10)), rng, size / 2)),
        ("clustered", |rng, size| flips(clustered(rng, scaled(size, 1..=10)), rng, size / 2)),
        ("mostly-ones", |rng, size| flips(scattered(rng, scaled(size, 1..=10)), rng, 90)),
    ];
    const SIZES: &'static [usize] = &[10, 25, 45, 70, 90, 100];
    const EXTREMES: &'static [Extreme] =
        &[("beyond-a-thousand-flips", |rng| flips(scattered(rng, 1000), rng, 50))];
    const TILES: &'static [(Tile, &'static str, &'static str)] =
        &[(tile(1), "1", "1"), (tile(0), "0", "0")];

    fn input(form: &mut Form) -> Result<Self> {
        Ok(Self(form.board("board", SIZE, &[0, 1], &[])?, points(form, "flips")?))
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut board, count) = (self.0.clone(), self.1.len());
        let crosses = counted(count, "cross", "crosses");
        show(&board, run, |step| say!(step, "{crosses} to flip", "뒤집을 십자 {count}개"))?;
        for (number, &point) in (1..).zip(&self.1) {
            let point = run.point(point);
            let row = (Words("row", "가로줄"), Pos(point.0, 0), RIGHT);
            let column = (Words("column", "세로줄"), Pos(0, point.1), DOWN);
            for (line, first, along) in [row, column] {
                for step in run.or(0, SKIPS_FIRST_CELL, 1)..run.or(19, SKIPS_LAST_CELL, 18) {
                    let pos = first + along * step;
                    let again = pos == point && along == DOWN;
                    if SIZE.contains(pos) && !(again && run.makes(FLIPS_CROSSING_ONCE)) {
                        board[pos] = run.or(1 - board[pos], SETS_TO_1, 1);
                    }
                }
                show(&board, run, |step| {
                    let at = step.at(point);
                    say!(
                        step,
                        "cross {number}, at {at}: its {line} flips",
                        "{number}번 십자 {at}: {line:#}을 뒤집음"
                    );
                })?;
            }
        }
        Ok(board.spaced())
    }
}

/// The points, on a board where `percent` of the cells hold 1.
fn flips(points: Vec<Pos>, rng: &mut Rng, percent: usize) -> Draft {
    draft! { "board" => noise(rng, SIZE, percent..=percent), "flips" => points }
}
