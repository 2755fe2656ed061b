//! BOJ 1600: 말이 되고픈 원숭이.

use crate::families::allowance::{shortest, MUST_USE_ALL, ONE_MARK, WITH_K, ZERO_FOR_NONE};
use crate::model::*;

const FULL: Size = Size(200, 200);

mistakes! {
    BLOCKED_IN_THE_AIR "lets an obstacle block a jump in mid-air" "말의 이동이 중간의 장애물에 막힌다",
    LANDS_ON_OBSTACLES "lets a jump land on an obstacle" "말의 이동으로 장애물 위에 내린다",
    JUMPS_FORWARD_ONLY "jumps only down and to the right" "말의 이동을 오른쪽 아래로만 한다",
}

const MUST_JUMP: Mistake = MUST_USE_ALL.worded(
    "accepts only a route that makes all K jumps",
    "말의 이동을 K번 모두 쓴 경로만 인정한다",
);

pub struct Field(i32, Board<i32>);

impl Model for Field {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = joined![
        [ONE_MARK, MUST_JUMP, slips::MISSES_START, ZERO_FOR_NONE],
        WITH_K,
        slips::RECTANGLE
    ];
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 45..=75))),
        ("loops", |rng, size| any_size(rng, size, loops)),
        ("winding", |rng, size| any_size(rng, size, winding)),
        ("moat", |rng, size| any_size(rng, size, |rng, size| moat(noise(rng, size, 70..=90)))),
        ("stepping-stones", |rng, size| {
            let size = rectangle(rng, size.min(50), 3..=200);
            stepping_stones(rng, size)
        }),
    ];
    const SIZES: &'static [usize] = &[10, 16, 22, 28, 35, 45, 60];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("one-row", |_| field(Board::new(Size(1, 200), true), 30)),
        ("one-column", |_| field(Board::new(Size(200, 1), true), 1)),
        ("no-jumps", |_| field(snake(Size(199, 200)).mirrored(2), 0)),
        ("thirty-jumps", |_| field(Board::build(Size(31, 61), |Pos(row, col)| col == 2 * row), 30)),
        ("hard-open", |rng| field(moat(noise(rng, FULL, 95..=95)), 30)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Wall.plain(), "obstacle", "장애물"),
        (
            Paint::Blue.number(1).faint(),
            "reached with 1 jump left, at best",
            "말의 이동을 최대 1번 남기고 닿은 칸",
        ),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let jumps = form.line().number("K", 0..=30)?;
        let size = form.line().size_across("field", 1..=200, 1..=200)?;
        let ends = [At(Pos(0, 0), 0), At(size.last(), 0)];
        Ok(Self(jumps, form.board("field", size, &[0, 1], &ends)?))
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let open = &self.1.map(|cell| cell == 0);
        let moves = |from: Pos| {
            let can_jump = move |&jump: &Dir| {
                let lands =
                    open.get(from + jump).is_some_and(|open| open || run.makes(LANDS_ON_OBSTACLES));
                lands
                    && (!run.makes(BLOCKED_IN_THE_AIR) || open[from + Dir(jump.0 / 2, jump.1 / 2)])
                    && (!run.makes(JUMPS_FORWARD_ONLY) || jump.0.min(jump.1) > 0)
            };
            let jumps = KNIGHT.into_iter().filter(can_jump).map(move |jump| (from + jump, true));
            run.neighbours(open.size(), from)
                .filter(|&to| open[to])
                .map(|to| (to, false))
                .chain(jumps)
        };
        shortest(open, self.0, 0, moves, run)
    }
}

fn field(mut open: Board<bool>, jumps: i32) -> Draft {
    let last = open.size().last();
    (open[Pos(0, 0)], open[last]) = (true, true);
    draft! { "K" => jumps, "field" => open.map(|open| i32::from(!open)) }
}

fn any_size(rng: &mut Rng, size: usize, pattern: Pattern) -> Draft {
    let size = rectangle(rng, size, 1..=200);
    let jumps = rng.int(0..=((size.0 + size.1) / 4).min(30));
    field(pattern(rng, size), jumps)
}

/// Only a jump reaches the goal, so one must be saved.
fn moat(open: Board<bool>) -> Board<bool> {
    Board::build(open.size(), |pos| open[pos] && pos.distance(open.size().last()) != 1)
}

/// A random trail of jumps in every direction, and about as many jumps as it takes.
fn stepping_stones(rng: &mut Rng, size: Size) -> Draft {
    let (mut at, mut jumps) = (Pos(0, 0), 0);
    let mut open = Board::new(size, false);
    for _ in 0..2 * size.0.min(size.1).min(12) {
        let to = at + rng.pick(&KNIGHT);
        if open.get(to) == Some(false) {
            (at, open[to], jumps) = (to, true, jumps + 1);
        }
    }
    // It ends on foot.
    (at.0..size.0).for_each(|row| open[Pos(row, at.1)] = true);
    (at.1..size.1).for_each(|col| open[Pos(size.0 - 1, col)] = true);
    field(open, rng.edgy(jumps / 2..=jumps))
}
