//! Walks through a board of open cells and walls.

use crate::model::*;

pub const REACHED: Tile = Paint::Blue.number(3).faint();

/// BFS through the `open` cells, with a frame for each distance. `start` is at distance `first`.
pub fn distances(
    open: &Board<bool>,
    start: Pos,
    first: i32,
    allowed: impl Fn(Pos, Pos) -> bool,
    run: &Run,
) -> Result<Board<Option<i32>>> {
    let found =
        run.flood(&mut open.map(|_| false), &[start], |from, to| open[to] && allowed(from, to));
    let mut distances = open.map(|_| None);
    for wave in found.chunk_by(|one, next| one.1 == next.1) {
        let distance = first + wave[0].1;
        wave.iter().for_each(|&(pos, _)| distances[pos] = Some(distance));
        let look = |pos| match distances[pos] {
            Some(distance) => Paint::Blue.number(distance as usize).faint(),
            None => ground(open[pos]),
        };
        run.show(open.size(), look, |step| {
            let (count, cells) = (wave.len(), counted(wave.len(), "cell", "cells"));
            say!(step, "{cells} at distance {distance}", "거리가 {distance}인 칸 {count}개");
            step.cells("queue", "큐", wave.iter().map(|&(pos, _)| pos));
            step.marks("distances (# is blocked)", "거리 (#은 막힌 칸)", open.size(), look);
        })?;
    }
    Ok(distances)
}

pub fn ground(is_open: bool) -> Tile {
    if is_open { Paint::Blank } else { Paint::Wall }.plain()
}

/// Opens the two corners. A maze with an even side needs one more cell to reach the last.
pub fn with_ends(mut open: Board<bool>) -> Board<bool> {
    let last = open.size().last();
    let beside = Pos(last.0 - last.0 % 2, last.1);
    (open[Pos(0, 0)], open[beside], open[last]) = (true, true, true);
    open
}

/// The map in 0s and 1s, with `layers` of wall round the goal for a walk to break.
pub fn seal(open: Board<bool>, layers: i32) -> Board<u8> {
    let (open, goal) = (with_ends(open.clone()), open.size().last());
    let is_seal = |pos: Pos| pos != Pos(0, 0) && (1..=layers).contains(&pos.distance(goal));
    Board::build(open.size(), |pos| if open[pos] && !is_seal(pos) { b'0' } else { b'1' })
}
