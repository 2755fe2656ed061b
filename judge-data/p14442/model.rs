//! BOJ 14442: 벽 부수고 이동하기 2.

use crate::model::*;
use crate::registry::folders::p2178::model::{ground, with_ends, COUNTS_STEPS};

const FLOOR: u8 = b'0';
const WALL: u8 = b'1';
pub const FULL: Size = Size(1000, 1000);
pub const LEGEND: &[(Tile, &str)] = &[
    (Paint::Wall.plain(), "wall"),
    (Paint::Blue.number(1).faint(), "reached with 1 break left, at best"),
    (Paint::Red.number(0), "a broken wall, with 0 left"),
];

mistakes! {
    ONE_MARK "keeps one visited mark for each cell, however it was reached"
        "남은 횟수와 상관없이 칸마다 방문 표시를 하나만 둔다",
    MUST_USE_ALL "accepts only a route that uses up its whole allowance" "횟수를 모두 쓴 경로만 인정한다",
    MISSES_START "tests for the goal only on stepping into a cell, and so fails on 1 × 1"
        "새 칸에 들어갈 때만 도착을 검사해 1 × 1에서 틀린다",
    ZERO_FOR_NONE "prints 0 when there is no route" "경로가 없을 때 0을 출력한다",
    ALLOWS_ONE_MORE "allows K + 1 where the limit is K" "K번이 아니라 K + 1번까지 허용한다",
    ALLOWS_ONE_FEWER "allows only K - 1 where the limit is K" "K번이 아니라 K - 1번까지만 허용한다",
    NO_TWO_IN_A_ROW "cannot go from one wall straight into another" "벽을 연달아 부수지 못한다",
    + COUNTS_STEPS,
}

pub struct Map(pub Board<u8>, pub i32);

impl Model for Map {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::RECTANGLE;
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 30..=70), 0)),
        ("maze", |rng, size| any_size(rng, size, maze, 0)),
        ("sealed-noise", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 65..=85), 1)),
        ("sealed-maze", |rng, size| any_size(rng, size, maze, 1)),
        ("sealed-winding", |rng, size| any_size(rng, size, winding, 1)),
    ];
    const SIZES: &'static [usize] = &[8, 13, 18, 24, 32, 45];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("no-wall", |_| sealed(Board::new(Size(1, 2), true), 0, 10)),
        ("ten-walls-in-a-row", |_| sealed(Board::new(Size(1, 1000), true), 10, 10)),
        ("eleven-walls-in-a-column", |_| sealed(Board::new(Size(1000, 1), true), 11, 10)),
        ("long-corridor", |_| sealed(thick_snake(Size(400, 600), 1), 1, 1)),
        ("hard-crowded", |rng| sealed(noise(rng, FULL, 70..=70), 2, 2)),
        ("hard-few-walls", |rng| sealed(noise(rng, Size(600, 600), 95..=95), 10, 10)),
        ("heavy-few-walls", |rng| sealed(noise(rng, FULL, 95..=95), 10, 10)),
    ];
    const LEGEND: &'static [(Tile, &'static str)] = LEGEND;

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("map", 1..=1000, 1..=1000)?;
        let breaks = form.number("K", 1..=10)?;
        Ok(Self(walls(form, size)?, breaks))
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let open = &self.0.map(|cell| cell == FLOOR);
        let steps = |from| {
            let allowed = move |&to: &Pos| open[from] || open[to] || !run.makes(NO_TWO_IN_A_ROW);
            run.neighbours(open.size(), from).filter(allowed).map(|to| (to, !open[to]))
        };
        shortest(open, self.1, run.or(1, COUNTS_STEPS, 0), steps, run)
    }
}

pub fn walls(form: &mut Form, size: Size) -> Result<Board<u8>> {
    form.letters("map", size, &[FLOOR, WALL], &[At(Pos(0, 0), FLOOR), At(size.last(), FLOOR)])
}

/// BFS over (cell, allowance left), from corner to corner. `moves` says where a cell leads, and
/// whether that uses the allowance. The start is at distance `first`.
pub fn shortest<Moves: Iterator<Item = (Pos, bool)>>(
    open: &Board<bool>,
    allowance: i32,
    first: i32,
    moves: impl Fn(Pos) -> Moves,
    run: &Run,
) -> Result<String> {
    let allowance = allowance + run.or(0, ALLOWS_ONE_MORE, 1) - run.or(0, ALLOWS_ONE_FEWER, 1);
    let mut front = vec![(Pos(0, 0), allowance.max(0))];
    // A bit for each allowance that a cell has been reached with.
    let mut seen = open.map(|_| 0_u32);
    seen[Pos(0, 0)] = 1 << front[0].1;
    let mut distance = first;
    while !front.is_empty() {
        let look = |pos| match seen[pos].checked_ilog2() {
            Some(left) if open[pos] => Paint::Blue.number(left as usize).faint(),
            Some(left) => Paint::Red.number(left as usize),
            None => ground(open[pos]),
        };
        run.frame(open.size(), look, format_args!("distance {distance}"))?;
        let arrives = |&(pos, left): &(Pos, i32)| {
            pos == open.size().last() && (left == 0 || !run.makes(MUST_USE_ALL))
        };
        if front.iter().any(arrives) && (distance > first || !run.makes(MISSES_START)) {
            return Ok(format!("{distance}\n"));
        }
        for (from, left) in std::mem::take(&mut front) {
            for (to, uses) in moves(from) {
                let left = left - i32::from(uses);
                if left >= 0 && seen[to] & run.or(1 << left, ONE_MARK, !0) == 0 {
                    seen[to] |= 1 << left;
                    front.push((to, left));
                }
            }
        }
        distance += 1;
    }
    Ok(format!("{}\n", run.or(-1, ZERO_FOR_NONE, 0)))
}

/// The map with `layers` of wall round the goal, so that a walk must save its breaks.
pub fn seal(open: Board<bool>, layers: i32) -> Board<u8> {
    let (open, goal) = (with_ends(open.clone()), open.size().last());
    let is_seal = |pos: Pos| pos != Pos(0, 0) && (1..=layers).contains(&pos.distance(goal));
    Board::build(open.size(), |pos| if open[pos] && !is_seal(pos) { FLOOR } else { WALL })
}

/// A snake whose walls are too thick for so many `breaks`.
pub fn thick_snake(size: Size, breaks: i32) -> Board<bool> {
    let period = breaks + 2;
    let gap = |row| if row / period % 2 == 0 { size.1 - 1 } else { 0 };
    Board::build(size, |Pos(row, col)| row % period == 0 || col == gap(row))
}

fn sealed(open: Board<bool>, layers: i32, breaks: i32) -> Draft {
    draft! { "map" => seal(open, layers), "K" => breaks }
}

/// With a `share` of 1, the seal takes about all of the breaks.
fn any_size(rng: &mut Rng, size: usize, pattern: Pattern, share: i32) -> Draft {
    let size = rectangle(rng, size, 1..=1000);
    let breaks = rng.edgy(1..=((size.0 + size.1) / 4).clamp(1, 10));
    let layers = share * (breaks + rng.pick(&[-2, -1, 0, 0, 0, 1]));
    sealed(pattern(rng, size), layers, breaks)
}
