//! BOJ 16236: 아기 상어.

use crate::model::*;

const EMPTY: i32 = 0;
const SHARK: i32 = 9;
/// Enough small fish to grow on: a shark that starves at once shows no mistake.
const FEAST: &[i32] = &[1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6];
const FIN: Tile = Paint::Red.sign('▲');

mistakes! {
    FIRST_FOUND_WINS "trusts the order up, left, right, down to break ties"
        "거리가 같은 물고기를 비교하지 않고 위, 왼쪽, 오른쪽, 아래의 탐색 순서에 맡긴다",
    LEAVES_THE_9 "leaves the 9 on the shark's first cell" "상어의 처음 칸에 9를 남겨 둔다",
    LEFTMOST_FIRST "breaks ties by the leftmost fish before the topmost"
        "거리가 같을 때 가장 위쪽보다 가장 왼쪽을 먼저 본다",
    IGNORES_LARGER_FISH "uses the Manhattan distance, as if larger fish did not block the way"
        "큰 물고기가 길을 막는 것을 무시하고 맨해튼 거리를 쓴다",
    EQUAL_FISH_BLOCK "cannot swim past a fish of the shark's own size"
        "크기가 같은 물고기를 지나가지 못한다",
    EQUAL_FISH_ARE_FOOD "eats a fish of the shark's own size" "크기가 같은 물고기도 먹는다",
    KEEPS_MEAL_COUNT "does not count the meals afresh after growing"
        "자란 뒤에 먹은 물고기 수를 0으로 되돌리지 않는다",
    ADDS_FISH_SIZES "counts a meal as the size of the fish" "먹은 마릿수가 아니라 크기의 합을 센다",
    STOPS_GROWING_AT_6 "does not let the shark grow past size 6" "상어를 크기 6까지만 키운다",
}

pub struct Sea(Board<i32>);

impl Model for Sea {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::SQUARE;
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| stocked(rng, sides(size), 30, &[1, 2, 3, 4, 5, 6])),
        ("small-fish", |rng, size| stocked(rng, sides(size), 50, &[1, 1, 2])),
        ("sparse", |rng, size| stocked(rng, sides(size), 70, FEAST)),
        ("half-full", |rng, size| stocked(rng, sides(size), 40, FEAST)),
        ("full", |rng, size| stocked(rng, sides(size), 0, FEAST)),
        ("reefs", |rng, size| stocked(rng, sides(size), 45, &[1, 1, 2, 3, 6, 6, 6])),
        ("maze", |rng, size| {
            let corridors = maze(rng, sides(size));
            let corridors = dented(rng, corridors, sides(size).0 / 2);
            let (inside, walls) = ([0, 0, 0, 0, 0, 1, 1, 2], [3, 4, 5, 6, 6, 6]);
            let fish = corridors.map(|open| rng.pick(if open { &inside[..] } else { &walls }));
            with_shark(any_way(rng, &fish), rng)
        }),
    ];
    const SIZES: &'static [usize] = &[15, 25, 40, 65, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("farthest-fish", |_| one_meal(&Board::new(Size(20, 20), true), Pos(19, 19))),
        ("longest-swim", |_| one_meal(&spiral(Size(20, 20)), Pos(10, 9))),
        ("beyond-ten-times-the-cells", |rng| stocked(rng, Size(64, 64), 60, FEAST)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (FIN.noted(2), "the shark and its size", "아기 상어와 크기"),
        (tile(1), "a fish of size 1", "크기가 1인 물고기"),
        (tile(6), "a fish of size 6", "크기가 6인 물고기"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("sea", beyond(2..=20, 1..=100))?;
        form.board("sea", size, &[EMPTY, 1, 2, 3, 4, 5, 6, SHARK], &[Once(SHARK)]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut sea, mut shark) = (self.0.clone(), self.0.all(SHARK)[0]);
        sea[shark] = run.or(EMPTY, LEAVES_THE_9, SHARK);
        let (mut size, mut eaten, mut second) = (2, 0, 0);
        let (mut route, mut deed) = (Vec::new(), Words("starts at", "에서 시작"));
        loop {
            let look = |pos| if pos == shark { FIN.noted(size) } else { tile(sea[pos]) };
            run.show(sea.size(), look, |step| {
                let at = step.at(shark);
                say!(
                    step,
                    "second {second}: it {deed} {at}; size {size}, meals {eaten}/{size}",
                    "{second}초: {at}{deed:#}, 크기 {size}, 먹은 수 {eaten}/{size}"
                );
                step.value("second", "시간", second);
                step.value("shark", "상어", at);
                step.value("size", "크기", size);
                step.value("meals at this size", "이 크기에서 먹은 수", eaten);
                step.cells(
                    "way to the next meal",
                    "다음 먹이까지의 길",
                    route.iter().rev().copied(),
                );
                step.board("fish", "물고기", &sea);
            })?;
            if route.is_empty() {
                route = route_to_meal(&sea, shark, size, run);
            }
            let Some(next) = route.pop() else { return Ok(format!("{second}\n")) };
            (shark, second, deed) = (next, second + 1, Words("swims to", " 칸으로 이동"));
            if route.is_empty() {
                eaten += run.or(1, ADDS_FISH_SIZES, sea[shark]);
                (sea[shark], deed) = (EMPTY, Words("eats at", "에서 먹음"));
                if eaten >= size {
                    size = run.or(size + 1, STOPS_GROWING_AT_6, 6.min(size + 1));
                    eaten = run.or(0, KEEPS_MEAL_COUNT, eaten);
                }
            }
        }
    }
}

/// BFS, a second at a time. It gives the cells from the meal back to the shark's next one, or none
/// if no food is in reach.
fn route_to_meal(sea: &Board<i32>, shark: Pos, size: i32, run: &Run) -> Vec<Pos> {
    let widest = run.or(run.or(size, EQUAL_FISH_BLOCK, size - 1), IGNORES_LARGER_FISH, SHARK);
    let food = 1..run.or(size, EQUAL_FISH_ARE_FOOD, size + 1);
    let mut came_from = Board::new(sea.size(), None);
    let mut wave = vec![shark];
    while !wave.is_empty() {
        for from in std::mem::take(&mut wave) {
            let known = wave.len();
            for to in run.neighbours(sea.size(), from) {
                if to != shark && came_from[to].is_none() && sea[to] <= widest {
                    came_from[to] = Some(from);
                    wave.push(to);
                }
            }
            if run.has_usual_order() {
                wave[known..].sort(); // Up, left, right, down.
            }
        }
        let tie = |&Pos(row, col): &Pos| {
            run.or(run.or((row, col), LEFTMOST_FIRST, (col, row)), FIRST_FOUND_WINS, (0, 0))
        };
        if let Some(meal) =
            wave.iter().copied().filter(|&pos| food.contains(&sea[pos])).min_by_key(tie)
        {
            let back = std::iter::successors(Some(meal), |&pos| came_from[pos]);
            return back.take_while(|&pos| pos != shark).collect();
        }
    }
    Vec::new()
}

/// A fish looks the same whatever the shark's size, so that only what happens is outlined.
const fn tile(fish: i32) -> Tile {
    match fish {
        EMPTY => Paint::Blank.plain(),
        _ => Paint::amount(fish, 6),
    }
}

fn sides(size: usize) -> Size {
    square(size, 2..=20)
}

fn with_shark(mut fish: Board<i32>, rng: &mut Rng) -> Draft {
    let shark = rng.spot(fish.size());
    fish[shark] = SHARK;
    draft! { "sea" => fish }
}

/// Fish of the given sizes, with `empty` percent of the cells left free.
fn stocked(rng: &mut Rng, size: Size, empty: usize, fish: &[i32]) -> Draft {
    with_shark(Board::build(size, |_| if rng.chance(empty) { EMPTY } else { rng.pick(fish) }), rng)
}

/// The shark at the top left.
fn one_meal(water: &Board<bool>, meal: Pos) -> Draft {
    let mut sea = water.map(|open| if open { EMPTY } else { 3 });
    (sea[Pos(0, 0)], sea[meal]) = (SHARK, 1);
    draft! { "sea" => sea }
}
