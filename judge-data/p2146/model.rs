//! BOJ 2146: 다리 만들기.

use crate::families::regions::{pieces, JOINING};
use crate::model::*;

const FULL: Size = Size(100, 100);

mistakes! {
    COUNTS_MOVES "counts the moves from shore to shore, not the sea cells" "바다 칸의 수가 아니라 이동 횟수를 센다",
    FIRST_MEETING "grows all islands together and stops at the first meeting"
        "모든 섬을 함께 넓히다가 처음 만난 곳에서 멈춘다",
    FIRST_ISLAND_ONLY "builds only from the first island that it finds"
        "처음 찾은 섬에서만 다리를 놓는다",
    STRAIGHT_ONLY "tries only straight bridges" "곧은 다리만 놓는다",
    DIAGONAL_BRIDGE "lets a bridge run diagonally" "다리를 대각선으로도 놓는다",
    CAPPED_AT_100 "starts the shortest length at 100" "최솟값을 100에서 시작한다",
}

pub struct Country(Board<i32>);

impl Model for Country {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = joined![JOINING, slips::SQUARE];
    const SHAPES: &'static [Shape] = &[
        ("two-islands", |rng, size| islands(rng, square(size, 2..=100), 2, 6)),
        ("rocks", |rng, size| islands(rng, square(size, 2..=100), 4, 100)),
        ("several-islands", |rng, size| islands(rng, square(size, 2..=100), 5, 12)),
        ("close-call", close_call),
        PATCHES,
    ];
    const SIZES: &'static [usize] = &[11, 18, 25, 35, 45, 60, 80];
    const EXTREMES: &'static [Extreme] = &[
        ("touching-corners", |_| land(Size(2, 2), |pos| pos.0 != pos.1)),
        ("longest-bridge", |_| land(FULL, |pos| pos == Pos(0, 0) || pos == FULL.last())),
        ("other-corners", |_| land(Size(9, 9), |pos| (pos.0 - pos.1).abs() == 8)),
        ("island-in-a-lake", |_| land(Size(9, 9), |pos| Size(9, 9).depth(pos) % 4 == 0)),
        ("many-islands", |_| land(FULL, |pos| pos.0 % 6 == 0 && pos.1 % 5 == 0)),
        ("hard-long-shores", |_| land(FULL, |pos| !(10..90).contains(&pos.0))),
        ("heavy-wide-shores", |_| land(FULL, |pos| !(30..70).contains(&pos.0))),
        ("heavy-chessboard", |_| draft! { "map" => chessboard(FULL).map(i32::from) }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Green.number(2), "island 2", "2번 섬"),
        (
            Paint::Blue.number(3).faint().noted(2),
            "sea, 3 cells out from island 2",
            "2번 섬에서 3칸 떨어진 바다",
        ),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("map", 2..=100)?;
        form.board("map", size, &[0, 1], &[]).map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        self.solve(&Run::default()).map(drop)
    }

    /// All islands grow together, and a bridge lies wherever two of them meet.
    fn solve(&self, run: &Run) -> Result<String> {
        let (map, size) = (&self.0, self.0.size());
        let (mut front, mut nearest) = (map.all(1), map.map(|_| None));
        let islands = pieces(map, &front, run);
        promise(islands.len() > 1 || !run.is_right(), "the map must hold two islands")?;
        for (number, island) in (1..).zip(islands) {
            island.into_iter().for_each(|pos| nearest[pos] = Some((number, 0, pos)));
        }
        let diagonal = Run::slipping(slips::DIAGONALS);
        let builder = run.or(run, DIAGONAL_BRIDGE, &diagonal);
        let mut best = run.or(i32::MAX, CAPPED_AT_100, 100);
        for out in 0.. {
            let look = |pos| match nearest[pos] {
                Some((island, 0, _)) => Paint::Green.number(island as usize),
                Some((island, out, _)) => Paint::Blue.number(out as usize).faint().noted(island),
                None => Paint::Blank.plain(),
            };
            run.show(size, look, |step| {
                say!(step, "the islands have grown by {out}", "모든 섬을 {out}칸 넓힘");
                step.list("shortest bridge", "가장 짧은 다리", (best < i32::MAX).then_some(best));
                step.cells("queue", "큐", front.iter().copied());
                let island = |pos| nearest[pos].map_or(0, |(island, ..)| island);
                step.sketch(
                    "nearest island (0 is none yet)",
                    "가장 가까운 섬 (0은 방문 전)",
                    size,
                    island,
                );
                let far = |pos| nearest[pos].map_or(-1, |(_, out, _)| out);
                step.sketch(
                    "its distance (-1 is none yet)",
                    "그 섬까지의 거리 (-1은 방문 전)",
                    size,
                    far,
                );
            })?;
            if front.is_empty() || best <= 2 * out {
                break;
            }
            for from in std::mem::take(&mut front) {
                let Some((island, _, shore)) = nearest[from] else { continue };
                for to in builder.neighbours(size, from) {
                    let Some((other, far, other_shore)) = nearest[to] else {
                        nearest[to] = Some((island, out + 1, shore));
                        front.push(to);
                        continue;
                    };
                    let is_bent = shore.0 != other_shore.0 && shore.1 != other_shore.1;
                    let is_missed = (run.makes(FIRST_MEETING) && best < i32::MAX)
                        || (run.makes(FIRST_ISLAND_ONLY) && island.min(other) > 1)
                        || (run.makes(STRAIGHT_ONLY) && is_bent);
                    if other != island && !is_missed {
                        best = best.min(out + far);
                    }
                }
            }
        }
        Ok(lines([best.saturating_add(run.or(0, COUNTS_MOVES, 1))]))
    }
}

fn land(size: Size, is_land: impl Fn(Pos) -> bool) -> Draft {
    draft! { "map" => Board::build(size, |pos| i32::from(is_land(pos))) }
}

/// Up to `count` ragged islands, each a random walk of at most one step for `part` cells.
fn islands(rng: &mut Rng, size: Size, count: i32, part: usize) -> Draft {
    let mut map = Board::new(size, 0);
    for _ in 0..count {
        let mut at = Pos(rng.edgy(0..=size.0 - 1), rng.edgy(0..=size.1 - 1));
        for _ in 0..=rng.within(0..=size.area() / part) {
            map[at] = 1;
            at = Some(at + rng.pick(&SIDES)).filter(|&next| size.contains(next)).unwrap_or(at);
        }
    }
    draft! { "map" => map }
}

/// Two gaps that differ by one cell, so that both close in the same round.
fn close_call(rng: &mut Rng, size: usize) -> Draft {
    let size = square(size, 5..=100);
    let (gap, last) = (2 * rng.int(1..=(size.0 - 3) / 2), size.0 - 1);
    let rocks = [Pos(0, 0), Pos(0, gap + 2), Pos(last, 0), Pos(last, gap + 1)];
    let map = Board::build(size, |pos| i32::from(rocks.contains(&pos)));
    let map = any_way(rng, &map);
    draft! { "map" => if rng.chance(50) { map.transposed() } else { map } }
}
