//! BOJ 14940: 쉬운 최단거리.

use crate::families::mazes::{distances, REACHED};
use crate::model::*;

const BLOCKED: i32 = 0;
const OPEN_CELL: i32 = 1;
const TARGET: i32 = 2;
const FULL: Size = Size(1000, 1000);
/// On this size, accepted programs take about the time that BOJ recorded for them.
const JUDGED: Size = Size(550, 550);

mistakes! {
    ZERO_IF_CUT_OFF "prints 0 for an open cell that is cut off" "갈 수 없는 땅에 0을 출력한다",
    ONE_IF_CUT_OFF "leaves 1 in an open cell that is cut off" "갈 수 없는 땅에 1을 그대로 출력한다",
    MISSES_FAR_BLOCKS "prints -1 for a blocked cell that the search never came next to"
        "탐색이 닿지 않은 막힌 칸에 -1을 출력한다",
    TARGET_TOP_LEFT "takes the top left cell for the target" "왼쪽 위 칸을 목표 지점으로 본다",
    RETURNS_TO_TARGET "comes back to the target and gives it 2" "목표 지점을 다시 방문해 2를 적는다",
    DISTANCE_IN_16_BITS "keeps the distances in 16 bits" "거리를 16비트 정수에 담는다",
}

pub struct Map(Board<i32>);

impl Model for Map {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::RECTANGLE;
    const SHAPES: &'static [Shape] = &[NOISE, OPEN, PATCHES, MAZE];
    const SIZES: &'static [usize] = &[4, 8, 12, 16, 22, 30, 45];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("walled-in", |_| aimed(&chessboard(Size(4, 5)), Pos(1, 1))),
        ("widest", |rng| aimed(&noise(rng, Size(2, 1000), 99..=99), Pos(1, 999))),
        ("tallest", |rng| aimed(&noise(rng, Size(1000, 2), 99..=99), Pos(999, 0))),
        ("hard-open", |rng| aimed(&noise(rng, JUDGED, 99..=99), Pos(385, 220))),
        ("hard-corridor", |_| aimed(&snake(JUDGED), Pos(0, 0))),
        ("beyond-hard-open", |rng| aimed(&noise(rng, FULL, 99..=99), Pos(700, 400))),
        ("beyond-hard-corridor", |_| aimed(&snake(FULL), Pos(0, 0))),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Wall.plain(), "blocked", "막힌 칸"),
        (REACHED, "3 steps from the target", "목표 지점에서 거리가 3인 칸"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("map", 2..=1000, 2..=1000)?;
        form.board("map", size, &[OPEN_CELL, BLOCKED, TARGET], &[Once(TARGET)]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let Self(map) = self;
        let target = run.or(map.find(TARGET), TARGET_TOP_LEFT, None).unwrap_or_default();
        let steps = distances(&map.map(|cell| cell != BLOCKED), target, 0, |_, _| true, run)?;
        let is_touched = |pos| run.neighbours(map.size(), pos).any(|near| steps[near].is_some());
        let printed = Board::build(map.size(), |pos| match steps[pos] {
            Some(0) if run.makes(RETURNS_TO_TARGET) && is_touched(pos) => 2,
            Some(steps) if run.makes(DISTANCE_IN_16_BITS) => i32::from(steps as i16),
            Some(steps) => steps,
            None if map[pos] == BLOCKED && run.makes(MISSES_FAR_BLOCKS) && !is_touched(pos) => -1,
            None if map[pos] == BLOCKED => 0,
            None if run.makes(ZERO_IF_CUT_OFF) => 0,
            None if run.makes(ONE_IF_CUT_OFF) => 1,
            None => -1,
        });
        Ok(printed.spaced())
    }
}

fn aimed(open: &Board<bool>, target: Pos) -> Draft {
    let mut map = open.map(i32::from);
    map[target] = TARGET;
    draft! { "map" => map }
}
