//! Boards of a trace that a model does not keep as they are written.

use std::fmt::Display;

use crate::board::{Pos, Size};
use crate::frames::{Mark, Paint, Tile};
use crate::step::Step;

impl Step {
    /// A board whose cells are worked out only if the state is wanted.
    pub fn sketch<T: Display>(
        &mut self,
        english: &'static str,
        korean: &'static str,
        Size(rows, cols): Size,
        cell: impl Fn(Pos) -> T,
    ) {
        let row = |row| Vec::from_iter((0..cols).map(|col| cell(Pos(row, col)).to_string()));
        self.rows(english, korean, (0..rows).map(|index| row(index).join(" ")));
    }

    /// What is written on the tiles of a picture: `#` for a plain wall, `.` for another plain tile,
    /// and `?` for a sign that is not ASCII.
    pub fn marks(
        &mut self,
        english: &'static str,
        korean: &'static str,
        size: Size,
        tile: impl Fn(Pos) -> Tile,
    ) {
        self.sketch(english, korean, size, |pos| match tile(pos) {
            Tile { mark: Mark::Number(number), .. } => number.to_string(),
            Tile { mark: Mark::Sign(' '), paint: Paint::Wall, .. } => "#".to_owned(),
            Tile { mark: Mark::Sign(' '), .. } => ".".to_owned(),
            Tile { mark: Mark::Sign(sign), .. } if sign.is_ascii() => sign.to_string(),
            _ => "?".to_owned(),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_tile_has_its_mark() {
        let tiles = [
            [Paint::Wall.plain(), Paint::Blank.plain(), Paint::Blue.number(12)],
            [Paint::Red.sign('R'), Paint::Red.sign('★'), Paint::amount(-1, 9)],
        ];
        let mut step = Step::new(1, Size(2, 3), true);
        step.marks("map", "지도", Size(2, 3), |pos| tiles[pos.0 as usize][pos.1 as usize]);
        assert_eq!(step.state[0].text, "\n# . 12\nR ? -1");
    }
}
