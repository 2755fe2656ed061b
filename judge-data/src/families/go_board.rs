//! Points on a Go board.

use crate::model::*;

pub const SIZE: Size = Size(19, 19);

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

/// A step whose state is the `board` alone.
pub fn show(board: &Board<i32>, run: &Run, caption: impl Fn(&mut Step)) -> Result<()> {
    run.show(
        SIZE,
        |pos| tile(board[pos]),
        |step| {
            caption(step);
            step.board("board", "바둑판", board);
        },
    )
}

pub fn scattered(rng: &mut Rng, count: i32) -> Vec<Pos> {
    (0..count).map(|_| Pos(rng.edgy(0..=18), rng.edgy(0..=18))).collect()
}

/// Close together, so that they share rows and columns.
pub fn clustered(rng: &mut Rng, count: i32) -> Vec<Pos> {
    let corner = Dir(rng.edgy(0..=14), rng.edgy(0..=14));
    (0..count).map(|_| rng.spot(Size(5, 5)) + corner).collect()
}
