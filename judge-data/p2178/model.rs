//! BOJ 2178: 미로 탐색.

use crate::families::mazes::{distances, with_ends, REACHED};
use crate::model::*;

const OPEN_CELL: u8 = b'1';
const BLOCKED: u8 = b'0';
const FULL: Size = Size(100, 100);

mistakes! {
    COUNTS_ALL_REACHED "counts every cell that the search reaches" "탐색한 모든 칸의 수를 센다",
    PRINTS_FARTHEST "prints the distance of the farthest cell" "가장 먼 칸까지의 거리를 출력한다",
}

pub struct Maze(Board<u8>);

impl Model for Maze {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] =
        joined![[slips::COUNTS_STEPS, slips::RIGHT_AND_DOWN_ONLY], slips::RECTANGLE];
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 62..=75))),
        ("open", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 85..=97))),
        ("maze", |rng, size| any_size(rng, size, maze)),
        ("loops", |rng, size| any_size(rng, size, loops)),
        ("winding", |rng, size| any_size(rng, size, winding)),
    ];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("widest", |rng| passable(noise(rng, Size(2, 100), 96..=96))),
        ("tallest", |rng| passable(noise(rng, Size(100, 2), 96..=96))),
        ("longest-walk", |_| passable(snake(Size(99, 100)).mirrored(2))),
        ("hard-no-walls", |_| passable(Board::new(FULL, true))),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Wall.plain(), "blocked", "막힌 칸"),
        (REACHED, "reached by a walk of 3 cells", "3칸을 지나 닿은 칸"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("maze", 2..=100, 2..=100)?;
        let ends = [At(Pos(0, 0), OPEN_CELL), At(size.last(), OPEN_CELL)];
        form.letters("maze", size, &[OPEN_CELL, BLOCKED], &ends).map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        self.solve(&Run::default()).map(drop)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let open = self.0.map(|cell| cell == OPEN_CELL);
        let allowed = |from, to| to > from || !run.makes(slips::RIGHT_AND_DOWN_ONLY);
        let first = run.or(1, slips::COUNTS_STEPS, 0);
        let cells = distances(&open, Pos(0, 0), first, allowed, run)?;
        let reached = cells.cells().iter().flatten();
        let mut answer = cells[open.size().last()];
        promise(answer.is_some() || !run.is_right(), "no walk leads to the bottom right cell")?;
        answer = run.or(answer, COUNTS_ALL_REACHED, Some(reached.clone().count() as i32));
        answer = run.or(answer, PRINTS_FARTHEST, reached.copied().max());
        Ok(lines([answer.unwrap_or(0)]))
    }
}

fn passable(open: Board<bool>) -> Draft {
    draft! { "maze" => with_ends(open).map(|open| if open { OPEN_CELL } else { BLOCKED }) }
}

fn any_size(rng: &mut Rng, size: usize, pattern: Pattern) -> Draft {
    let size = rectangle(rng, size, 2..=100);
    passable(pattern(rng, size))
}
