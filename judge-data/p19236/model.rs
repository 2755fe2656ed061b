//! BOJ 19236: 청소년 상어.

use crate::model::*;

const SEA: Size = Size(4, 4);

mistakes! {
    SHARES_THE_SEA "does not restore the sea between branches of the search"
        "탐색의 갈래 사이에 격자를 되돌리지 않는다",
    FORGETS_HEADING "does not store a fish's heading after it turns"
        "물고기가 회전한 방향을 저장하지 않는다",
    TURNS_CLOCKWISE "turns the fish clockwise" "물고기를 시계 방향으로 돌린다",
    STOPS_AT_EMPTY "stops the shark at the first empty cell" "상어가 빈칸을 건너가지 못한다",
    USES_OLD_PLACES "moves whatever is in the cell where a fish began the round"
        "자리가 바뀐 물고기의 위치를 갱신하지 않는다",
    AVOIDS_EMPTY "keeps the fish out of empty cells" "물고기가 빈칸으로 가지 못한다",
    BLOCKS_OLD_CELL "keeps the fish out of the shark's first cell after it has left"
        "상어가 떠난 첫 칸에 물고기가 들어가지 못한다",
    SWAPS_NUMBERS_ONLY "swaps two fish's numbers but not their headings"
        "물고기의 번호만 맞바꾸고 방향은 그대로 둔다",
    EATS_THE_LARGEST "always eats the largest fish in reach" "항상 번호가 가장 큰 물고기를 먹는다",
    REACHES_TWO "lets the shark go at most two cells" "상어가 두 칸까지만 간다",
    SKIPS_FISH_16 "never moves fish 16" "16번 물고기를 움직이지 않는다",
    ZERO_IF_STUCK "prints 0 when the shark cannot move after its first meal"
        "상어가 처음 먹은 뒤 움직이지 못하면 0을 출력한다",
}

/// Its number, and its heading from 1 to 8.
type Fish = (i32, i32);
type Sea = Board<Option<Fish>>;

pub struct Hunt(Vec<Fish>);

impl Model for Hunt {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("facing-in", |rng, _| feast(rng, 0, 1..=8)),
        ("few-headings", |rng, _| {
            let first = rng.int(1..=7);
            feast(rng, 5, first..=first + 1)
        }),
        ("long-hunt", |rng, size| feast(rng, 5 + size / 2, 1..=8)),
    ];
    const SIZES: &'static [usize] = &[0, 10, 20, 30, 40, 50, 60, 70, 85, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("stuck-at-once", |_| draft! { "fish" => Vec::from_iter((1..=16).map(|n| (n, 1))) }),
        ("hard-longest-hunt", |rng| feast(rng, 1500, 1..=8)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Blue.sign('↗').faint().noted(7), "fish 7", "7번 물고기"),
        (Paint::Red.sign('↓'), "shark", "상어"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let fish = |form: &mut Form, earlier: &[Fish]| {
            if earlier.len().is_multiple_of(4) {
                form.line();
            }
            let number = form.number("a", 1..=16)?;
            form.unique(number, "a number that no other fish has")?;
            Ok((number, form.number("b", 1..=8)?))
        };
        form.list("fish", 16, fish).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let mut sea = self.sea();
        run.show(
            SEA,
            |pos| tile(sea[pos]),
            |step| {
                say!(step, "the start", "시작");
                describe(&sea, step);
            },
        )?;
        let (total, meals) = best_hunt(&mut sea.clone(), Pos(0, 0), run);

        let mut eaten = 0;
        for &shark in meals.iter().rev() {
            let Some((number, heading)) = sea[shark].take() else { break };
            eaten += number;
            let show = |sea: &Sea, deed: Words, fish: i32| {
                let hunter = Paint::Red.sign(dir(heading).arrow());
                let look = |pos| if pos == shark { hunter } else { tile(sea[pos]) };
                run.show(SEA, look, |step| {
                    say!(step, "fish {fish} {deed}", "{fish}번 물고기{deed:#}");
                    step.cells("shark", "상어", [shark]);
                    step.value("its direction", "상어의 방향", heading);
                    step.value("eaten", "먹은 번호의 합", eaten);
                    describe(sea, step);
                })
            };
            show(&sea, Words("is eaten", "를 먹음"), number)?;
            for (fish, after) in move_fish(&mut sea, shark, true, run) {
                show(&after, Words("moves", " 이동"), fish)?;
            }
        }
        Ok(lines([if meals.len() == 1 { run.or(total, ZERO_IF_STUCK, 0) } else { total }]))
    }
}

impl Hunt {
    fn sea(&self) -> Sea {
        Board::of(SEA, self.0.iter().copied().map(Some).collect())
    }
}

fn dir(heading: i32) -> Dir {
    COMPASS[(9 - heading) as usize % 8]
}

/// The most to be eaten from `shark` on, and the cells of those meals, last first.
fn best_hunt(sea: &mut Sea, shark: Pos, run: &Run) -> (i32, Vec<Pos>) {
    let Some((number, heading)) = sea[shark].take() else { return (0, Vec::new()) };
    move_fish(sea, shark, false, run);
    let ahead = (1..=run.or(3, REACHES_TWO, 2)).map(|steps| shark + dir(heading) * steps);
    let has_fish = |pos: &Pos| sea.get(*pos).flatten().is_some();
    let ahead = ahead.take_while(|pos| has_fish(pos) || !run.makes(STOPS_AT_EMPTY));
    let mut prey = Vec::from_iter(ahead.filter(has_fish));
    if run.makes(EATS_THE_LARGEST) {
        prey = Vec::from_iter(prey.into_iter().max_by_key(|&pos| sea[pos]));
    }
    let hunts = prey.into_iter().map(|pos| match run.makes(SHARES_THE_SEA) {
        true => best_hunt(sea, pos, run),
        false => best_hunt(&mut sea.clone(), pos, run),
    });
    let (rest, mut meals) = hunts.max().unwrap_or_default();
    meals.push(shark);
    (number + rest, meals)
}

/// If `watched`, gives each fish that moved, with the sea just after.
fn move_fish(sea: &mut Sea, shark: Pos, watched: bool, run: &Run) -> Vec<(i32, Sea)> {
    let (before, mut moves) = (sea.clone(), Vec::new());
    for number in 1..=run.or(16, SKIPS_FISH_16, 15) {
        let places = run.or(&*sea, USES_OLD_PLACES, &before);
        let is_it = |&pos: &Pos| places[pos].is_some_and(|fish| fish.0 == number);
        let Some(pos) = SEA.positions().find(is_it) else { continue };
        let Some((mover, old)) = sea[pos] else { continue };
        let is_open = |to: Pos| match sea.get(to) {
            Some(None) if run.makes(AVOIDS_EMPTY) => false,
            _ if to == Pos(0, 0) && run.makes(BLOCKS_OLD_CELL) => false,
            cell => cell.is_some() && to != shark,
        };
        let turn = run.or(1, TURNS_CLOCKWISE, 7);
        let mut headings = (0..8).map(|turns| (old - 1 + turns * turn) % 8 + 1);
        let Some(heading) = headings.find(|&heading| is_open(pos + dir(heading))) else { continue };
        let (to, heading) = (pos + dir(heading), run.or(heading, FORGETS_HEADING, old));
        (sea[pos], sea[to]) = match sea[to] {
            Some((other, its)) if run.makes(SWAPS_NUMBERS_ONLY) => {
                (Some((other, heading)), Some((mover, its)))
            }
            other => (other, Some((mover, heading))),
        };
        moves.extend(watched.then(|| (mover, sea.clone())));
    }
    moves
}

fn describe(sea: &Sea, step: &mut Step) {
    let fish = sea.map(Option::unwrap_or_default);
    step.board("fish (0 is none)", "물고기의 번호 (0은 없음)", &fish.map(|fish| fish.0));
    step.board("their directions", "물고기의 방향", &fish.map(|fish| fish.1));
}

fn tile(fish: Option<Fish>) -> Tile {
    let look = |(number, heading)| Paint::Blue.sign(dir(heading).arrow()).faint().noted(number);
    fish.map_or(Paint::Blank.plain(), look)
}

/// The first fish faces into the sea, and `changes` are tried that make the best hunt longer.
fn feast(rng: &mut Rng, changes: usize, headings: std::ops::RangeInclusive<i32>) -> Draft {
    let mut fish = Vec::from_iter((1..=16).map(|number| (number, rng.int(headings.clone()))));
    rng.shuffle(&mut fish);
    fish[0].1 = rng.int(5..=7);
    let change = |rng: &mut Rng, fish: &mut Vec<Fish>| {
        let [a, b] = [(); 2].map(|()| rng.within(1..=15));
        fish.swap(a, b);
        fish[a].1 = rng.int(headings.clone());
    };
    let meals = |fish: &Vec<Fish>| {
        best_hunt(&mut Hunt(fish.clone()).sea(), Pos(0, 0), &Run::default()).1.len() as i64
    };
    draft! { "fish" => climb(rng, fish, changes, change, meals) }
}
