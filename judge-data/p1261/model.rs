//! BOJ 1261: 알고스팟.

use crate::families::mazes::{ground, seal};
use crate::model::*;

const FULL: Size = Size(100, 100);

mistakes! {
    FEWEST_MOVES "uses a plain queue, and so counts the walls on a walk with the fewest moves"
        "일반 큐로 탐색해서 이동 횟수가 가장 적은 길의 벽을 센다",
    COUNTS_MOVES "counts moves, not walls" "부순 벽이 아니라 이동 횟수를 센다",
}

pub struct Maze(Board<u8>);

impl Model for Maze {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] =
        joined![[slips::RIGHT_AND_DOWN_ONLY, slips::MISSES_START], slips::RECTANGLE];
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("crowded", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 25..=50))),
        ("maze", |rng, size| any_size(rng, size, maze)),
        ("loops", |rng, size| any_size(rng, size, loops)),
        ("winding", |rng, size| any_size(rng, size, winding)),
    ];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("one-row", |rng| draft! { "maze" => seal(noise(rng, Size(1, 100), 50..=50), 1) }),
        ("one-column", |rng| draft! { "maze" => seal(noise(rng, Size(100, 1), 50..=50), 1) }),
        ("all-walls", |_| draft! { "maze" => seal(Board::new(FULL, false), 1) }),
        ("hard-no-walls", |_| draft! { "maze" => seal(Board::new(FULL, true), 0) }),
        ("hard-corridor", |_| draft! { "maze" => seal(snake(FULL), 0) }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Wall.plain(), "wall", "벽"),
        (
            Paint::Blue.number(1).faint(),
            "a room that costs 1 wall to reach",
            "벽을 1개 부수면 닿는 방",
        ),
        (Paint::Red.number(2), "the second wall of a walk", "두 번째로 부수는 벽"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size_across("maze", 1..=100, 1..=100)?;
        form.letters("maze", size, b"01", &[At(Pos(0, 0), b'0'), At(size.last(), b'0')]).map(Self)
    }

    /// 0-1 BFS. A cell has the same price from every side, so the first way into it is the best.
    fn solve(&self, run: &Run) -> Result<String> {
        let (open, size) = (self.0.map(|cell| cell == b'0'), self.0.size());
        let mut costs = open.map(|_| None);
        costs[Pos(0, 0)] = Some(0);
        let mut queue = std::collections::VecDeque::from([(Pos(0, 0), 0)]);
        let mut done = open.map(|_| false);
        while let Some((from, cost)) = queue.pop_front() {
            done[from] = true;
            for to in run.neighbours(size, from) {
                if costs[to].is_some() || (to < from && run.makes(slips::RIGHT_AND_DOWN_ONLY)) {
                    continue;
                }
                let price = usize::from(!open[to] || run.makes(COUNTS_MOVES));
                costs[to] = Some(cost + price);
                if price == 0 && !run.makes(FEWEST_MOVES) {
                    queue.push_front((to, cost));
                } else {
                    queue.push_back((to, cost + price));
                }
            }
            if from == Pos(0, 0) || queue.front().is_none_or(|&(_, next)| next != cost) {
                let look = |pos| match costs[pos].filter(|_| done[pos]) {
                    Some(cost) if open[pos] => Paint::Blue.number(cost).faint(),
                    Some(cost) => Paint::Red.number(cost),
                    None => ground(open[pos]),
                };
                run.show(size, look, |step| {
                    let walls = counted(cost, "wall", "walls");
                    if from == Pos(0, 0) {
                        say!(step, "out of the first room", "첫 방에서 출발");
                    } else {
                        say!(step, "reached with {walls} broken", "벽을 {cost}개 부수고 닿은 칸");
                    }
                    step.cells("deque", "덱", queue.iter().map(|&(pos, _)| pos));
                    let known =
                        |pos| costs[pos].map_or(ground(open[pos]), |n| Paint::Blue.number(n));
                    step.marks("walls broken on the way", "부순 벽의 수", size, known);
                })?;
            }
        }
        let cost =
            costs[size.last()].filter(|_| size.area() > 1 || !run.makes(slips::MISSES_START));
        Ok(lines([cost.map_or(-1, |cost| cost as i32)]))
    }
}

fn any_size(rng: &mut Rng, size: usize, pattern: Pattern) -> Draft {
    let (size, layers) = (rectangle(rng, size, 1..=100), rng.int(0..=1));
    draft! { "maze" => seal(pattern(rng, size), layers) }
}
