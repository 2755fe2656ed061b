//! CodeUp 6098, Diligent ant.

mod reference;

use super::board::{self, build, on_border, Board};
use super::puzzle::{promise, Puzzle, Shape};
use super::reader::Reader;
use super::replay::{Paint, Recorder, Tile};
use super::shapes::scaled;
use super::shrink::{self, Candidates};
use super::Error;
use crate::Rng;
use reference::{FOOD, FREE, WALL};

const SIZE: (usize, usize) = (10, 10);

pub struct AntBox(Board<i32>);

/// Walls, no food, and a staircase that the ant follows for a while.
fn stairs(rng: &mut Rng, size: usize) -> AntBox {
    let is_wall = |r, c| on_border(SIZE, r, c) || rng.chance(size / 3);
    let mut cells = board::map(&build(SIZE, is_wall), i32::from);
    let (mut r, mut c) = (1, 1);
    cells[r][c] = FREE;
    for _ in 0..scaled(size, 1..=14) {
        if r < 8 && (c == 8 || rng.chance(50)) {
            cells[r][c + 1] = WALL;
            r += 1;
        } else {
            c += 1;
        }
        cells[r][c] = FREE;
    }
    AntBox(cells)
}

impl AntBox {
    fn path(&self) -> Vec<(usize, usize)> {
        let mut path = Vec::new();
        reference::walk(self.0.clone(), |r, c| path.push((r, c)));
        path
    }

    /// Puts food this far below and to the right of some cell that the ant visits.
    fn fed(mut self, rng: &mut Rng, (down, right): (usize, usize)) -> Self {
        let (r, c) = rng.pick(&self.path());
        self.0[(r + down).min(8)][(c + right).min(8)] = FOOD;
        self
    }
}

impl Puzzle for AntBox {
    const SHAPES: &'static [Shape<Self>] = &[
        ("no-food", stairs),
        ("food-on-the-way", |rng, size| stairs(rng, size).fed(rng, (0, 0))),
        ("food-below-the-way", |rng, size| stairs(rng, size).fed(rng, (1, 0))),
        ("food-anywhere", |rng, size| {
            let mut maze = stairs(rng, size);
            maze.0[rng.within(1..=8)][rng.within(1..=8)] = FOOD;
            maze
        }),
    ];
    const SIZES: &'static [usize] = &[20, 40, 60, 80, 90, 100];

    fn read(reader: &mut Reader) -> Result<Self, Error> {
        let allow =
            |r, c, cell| cell == WALL || (matches!(cell, FREE | FOOD) && !on_border(SIZE, r, c));
        reader.numbers(SIZE, "0, 1 or 2 (only 1 on the border)", allow).map(Self)
    }

    fn text(&self) -> String {
        board::spaced(&self.0)
    }

    fn validate(&self) -> Result<(), Error> {
        promise(self.0[1][1] != WALL, "the ant must not start in a wall")
    }

    fn answer(&self) -> Result<String, Error> {
        Ok(board::spaced(&reference::walk(self.0.clone(), |_, _| ())))
    }

    fn smaller(&self) -> Candidates<Self> {
        let plain = |r, c, _| if on_border(SIZE, r, c) { WALL } else { FREE };
        Box::new(shrink::plainer_blocks(&self.0, plain).map(Self))
    }

    fn record(&self) -> Result<Recorder, Error> {
        const ANT: Tile = Paint::Red.sign('▲');
        const TRAIL: Tile = Paint::Red.sign('•').faint();
        let tile = |cell| match cell {
            WALL => Paint::Wall.plain(),
            FOOD => Paint::Yellow.sign('★'),
            _ => Paint::Blank.plain(),
        };
        let legend = [
            (ANT, "ant"),
            (TRAIL, "visited (9)"),
            (tile(FOOD), "food (2)"),
            (tile(WALL), "wall (1)"),
        ];
        let caption = "the box before the ant sets out".to_owned();
        let mut film = Recorder::new(board::map(&self.0, tile), &legend, caption);

        let mut ant = (1, 1);
        for (r, c) in self.path() {
            let how = match (r - ant.0, c - ant.1) {
                (0, 0) => "starts at",
                (0, _) => "goes right to",
                _ => "has a wall on its right and goes down to",
            };
            film.set(ant, TRAIL);
            film.set((r, c), ANT);
            film.step(format!("the ant {how} row {}, column {}", r + 1, c + 1));
            ant = (r, c);
        }
        let fed = self.0[ant.0][ant.1] == FOOD;
        let why = if fed { "it has found food" } else { "there are walls to the right and below" };
        film.step(format!("the ant stops: {why}"));
        Ok(film)
    }
}
