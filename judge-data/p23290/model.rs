//! BOJ 23290: 마법사 상어와 복제.

use crate::model::*;

const GRID: Size = Size(4, 4);
const MOST_FISH: u128 = 1_000_000;
/// Over all rounds. A program that lists its fish one by one does work in proportion to this.
const MOST_FISH_MOVED: u128 = 3_000_000;
const SHARK: Tile = Paint::Red.sign('S');

mistakes! {
    NEVER_REVISITS "forbids the shark to enter a cell twice" "상어가 지나온 칸에 다시 가지 못한다",
    NEVER_RETURNS "forbids the shark to go back to its first cell"
        "상어가 출발한 칸으로 돌아가지 못한다",
    COUNTS_TWICE "counts a cell's fish twice when the route enters it twice"
        "두 번 들어간 칸의 물고기를 두 번 센다",
    STAYS_IF_HUNGRY "leaves the shark in place when it can eat nothing"
        "먹을 물고기가 없으면 상어가 움직이지 않는다",
    EATS_AT_START "lets the shark eat the fish on its first cell"
        "상어가 출발한 칸의 물고기도 먹는다",
    LAST_ROUTE "takes the last of the tied routes" "먹는 수가 같으면 사전순으로 마지막 길을 고른다",
    WRONG_ORDER "orders the shark's steps up, down, left, right"
        "상어의 방향을 위, 아래, 왼쪽, 오른쪽 순서로 비교한다",
    FADES_EARLY "lets a smell fade a round early" "냄새를 한 라운드 일찍 없앤다",
    FADES_LATE "keeps a smell a round too long" "냄새를 한 라운드 늦게 없앤다",
    SMELLS_EVERYWHERE "leaves a smell where nothing was eaten" "물고기가 없던 칸에도 냄새를 남긴다",
    NO_REFRESH "does not renew a smell that is still there" "냄새가 남은 칸의 냄새를 갱신하지 않는다",
    CLOCKWISE "turns the fish clockwise" "물고기를 시계 방향으로 돌린다",
    LOSES_STUCK "loses a fish that cannot move" "움직이지 못하는 물고기를 없앤다",
    TURNS_STUCK "changes the direction of a fish that cannot move"
        "움직이지 못하는 물고기의 방향을 바꾼다",
    SEVEN_WAYS "tries only seven directions" "일곱 방향만 확인한다",
    COPIES_MOVED "copies the fish as they are after the move" "이동한 뒤의 물고기를 복제한다",
}

/// How many fish on each cell point each way of `COMPASS`.
type Fish = Board<[u128; 8]>;

#[derive(Clone)]
pub struct Tank {
    /// Each cell and direction, from 1.
    fish: Vec<(Pos, i32)>,
    shark: Pos,
    rounds: usize,
}

impl Model for Tank {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("brief", |rng, size| Tank::random(rng, 10).until(1 + size / 12, 50_000)),
        ("few", |rng, size| Tank::random(rng, 3).until(4 + size, 50 + 200 * size as u128)),
        ("many", |rng, size| Tank::random(rng, 10).until(4 + size, 100 + 500 * size as u128)),
        // Fish in a corner are soon shut in by the shark and its smells.
        ("cornered", |rng, size| {
            let mut tank = Tank::random(rng, 10);
            let corner = Dir(2 * rng.int(0..=1), 2 * rng.int(0..=1));
            tank.fish.iter_mut().for_each(|fish| fish.0 = rng.spot(Size(2, 2)) + corner);
            tank.until(4 + size, 100 + 300 * size as u128)
        }),
    ];
    const SIZES: &'static [usize] = &[0, 4, 8, 14, 22, 32, 45, 60, 80, 100];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("all-alike", |_| draft! { "fish" => vec![(Pos(0, 0), 2); 10], "S" => 9 }),
        ("hard-most-rounds", |rng| {
            let change = |rng: &mut Rng, tank: &mut Tank| *tank = Tank::random(rng, 2);
            let first = Tank::random(rng, 2);
            climb(rng, first, 150, change, |tank| tank.lasts(100, 200_000) as i64)
                .until(100, 200_000)
        }),
        ("hard-most-fish", |rng| {
            let tanks = (0..40).map(|_| Tank::random(rng, 10));
            let most = tanks.max_by_key(|tank| tank.counts(tank.lasts(100, MOST_FISH)).pop());
            most.map_or_else(Draft::default, |tank| tank.until(100, MOST_FISH))
        }),
    ];
    const BOXES: Option<usize> = Some(3);
    const RULER: usize = 3;
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (
            Paint::Blue.sign('↗').noted(2),
            "2 fish of this box that point this way",
            "이 칸에서 이 방향을 보는 물고기 2마리",
        ),
        (SHARK, "shark", "상어"),
        (Paint::Red.number(1).faint(), "its first step", "상어가 첫 번째로 지난 칸"),
        (Paint::Yellow.sign('~').noted(2), "smell, for 2 more moves", "이동을 2번 더 막는 냄새"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let count = form.line().count("fish", 1..=10)?;
        let rounds = form.number("S", 1..=100)? as usize;
        let fish = form.list("fish", count, |form, _| {
            Ok((form.line().cell("cell", GRID, FROM_1)?, form.number("d", 1..=8)?))
        })?;
        Ok(Self { fish, shark: form.line().cell("shark", GRID, FROM_1)?, rounds })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        Ok(lines([self.play(self.rounds, u128::MAX, run)?[self.rounds - 1]]))
    }

    fn guarantees(&self) -> Result<()> {
        let fits = self.counts(self.rounds).last().is_some_and(|&count| count <= MOST_FISH);
        promise(fits, "there must be at most 1,000,000 fish")
    }

    fn caps(&self) -> Result<()> {
        let lasts = self.lasts(self.rounds, MOST_FISH) == self.rounds;
        promise(lasts, "all rounds together may move 3,000,000 fish")
    }
}

impl Tank {
    /// The number of fish after each round, until that is above `most`.
    fn play(&self, rounds: usize, most: u128, run: &Run) -> Result<Vec<u128>> {
        let (mut fish, mut shark) = (Board::new(GRID, [0; 8]), self.shark);
        self.fish.iter().for_each(|&(pos, direction)| fish[pos][(direction as usize + 5) % 8] += 1);
        let (mut smells, mut counts) = (Board::new(GRID, 0), Vec::new());
        show(&fish, None, &smells, &[shark], 0, Words("the start", "시작"), run)?;
        for round in 1..=rounds {
            let mut moved = swim(&fish, &|pos| pos != shark && smells.get(pos) == Some(0), run);
            let copies = run.or(&fish, COPIES_MOVED, &moved).clone();
            smells = smells.map(|left: i32| (left - 1).max(0));
            let deed = Words("the fish swim", "물고기 이동");
            show(&moved, Some(&copies), &smells, &[shark], round, deed, run)?;

            let route = best_route(shark, &moved, run);
            for &pos in route.iter().chain(run.makes(EATS_AT_START).then_some(&shark)) {
                let ate = std::mem::take(&mut moved[pos]) != [0; 8] || run.makes(SMELLS_EVERYWHERE);
                if ate && (smells[pos] == 0 || !run.makes(NO_REFRESH)) {
                    smells[pos] = 2 - run.or(0, FADES_EARLY, 1) + run.or(0, FADES_LATE, 1);
                }
            }
            shark = route[2];
            let deed = Words("the shark moves", "상어 이동");
            show(&moved, Some(&copies), &smells, &route, round, deed, run)?;

            fish = Board::build(GRID, |pos| {
                std::array::from_fn(|way| moved[pos][way] + copies[pos][way])
            });
            show(
                &fish,
                None,
                &smells,
                &[shark],
                round,
                Words("the copies appear", "복제 완료"),
                run,
            )?;
            counts.push(total(&fish));
            if total(&fish) > most {
                break;
            }
        }
        Ok(counts)
    }

    fn counts(&self, rounds: usize) -> Vec<u128> {
        self.play(rounds, MOST_FISH, &Run::default()).unwrap_or_default()
    }

    /// How many of so many `rounds` can be played with at most `most` fish.
    fn lasts(&self, rounds: usize, most: u128) -> usize {
        let mut moved = 0;
        let fits = |&count: &u128| {
            moved += count;
            count <= most && moved <= MOST_FISH_MOVED
        };
        self.counts(rounds).into_iter().take_while(fits).count()
    }

    fn random(rng: &mut Rng, most: i32) -> Self {
        let fish = (0..rng.edgy(1..=most)).map(|_| (rng.spot(GRID), rng.int(1..=8))).collect();
        Self { fish, shark: rng.spot(GRID), rounds: 1 }
    }

    fn until(self, rounds: usize, most: u128) -> Draft {
        let rounds = self.lasts(rounds.min(100), most) as i32;
        draft! { "fish" => self.fish, "S" => rounds, "shark" => self.shark }
    }
}

fn swim(fish: &Fish, is_free: &dyn Fn(Pos) -> bool, run: &Run) -> Fish {
    let mut moved = Board::new(GRID, [0; 8]);
    for pos in GRID.positions() {
        for facing in (0..8).filter(|&facing| fish[pos][facing] > 0) {
            let turns = 0..run.or(8, SEVEN_WAYS, 7);
            let mut ways = turns.map(|turn| (facing + turn * run.or(7, CLOCKWISE, 1)) % 8);
            match ways.find(|&way| is_free(pos + COMPASS[way])) {
                Some(way) => moved[pos + COMPASS[way]][way] += fish[pos][facing],
                None if run.makes(LOSES_STUCK) => {}
                None => moved[pos][(facing + run.or(0, TURNS_STUCK, 1)) % 8] += fish[pos][facing],
            }
        }
    }
    moved
}

fn best_route(shark: Pos, fish: &Fish, run: &Run) -> [Pos; 3] {
    let steps = run.or([UP, LEFT, DOWN, RIGHT], WRONG_ORDER, SIDES);
    let on = fish.map(|counts| counts.iter().sum::<u128>());
    let mut best = (run.or(None, STAYS_IF_HUNGRY, Some(0)), [shark; 3]);
    for code in 0..64 {
        let first = shark + steps[code / 16];
        let second = first + steps[code / 4 % 4];
        let route = [first, second, second + steps[code % 4]];
        let repeats = route[2] == first;
        let barred =
            repeats && run.makes(NEVER_REVISITS) || second == shark && run.makes(NEVER_RETURNS);
        if barred || !route.iter().all(|&pos| GRID.contains(pos)) {
            continue;
        }
        let cells = if repeats { run.or(2, COUNTS_TWICE, 3) } else { 3 };
        let eaten = Some(route[..cells].iter().map(|&pos| on[pos]).sum());
        if eaten > best.0 || eaten == best.0 && run.makes(LAST_ROUTE) {
            best = (eaten, route);
        }
    }
    best.1
}

fn total(fish: &Fish) -> u128 {
    fish.cells().iter().flatten().sum()
}

/// A cell is a box of 3 × 3 tiles: its fish round the middle, by direction. `route` ends at the shark.
fn show(
    fish: &Fish,
    copies: Option<&Fish>,
    smells: &Board<i32>,
    route: &[Pos],
    round: usize,
    deed: Words,
    run: &Run,
) -> Result<()> {
    let look = |Pos(row, col)| {
        let (pos, way) = (Pos(row / 3, col / 3), Dir(row % 3 - 1, col % 3 - 1));
        let count = COMPASS.iter().position(|&other| other == way).map(|way| fish[pos][way]);
        match (count, route.iter().rposition(|&step| step == pos)) {
            (Some(0), _) => Paint::Blank.plain(),
            (Some(count), _) => {
                Paint::Blue.sign(way.arrow()).noted(count.try_into().unwrap_or(i32::MAX))
            }
            (_, Some(step)) if step + 1 == route.len() => SHARK.noted(smells[pos]),
            (_, Some(step)) => Paint::Red.number(step + 1).faint().noted(smells[pos]),
            _ if smells[pos] > 0 => Paint::Yellow.sign('~').noted(smells[pos]),
            _ => Paint::Blank.plain(),
        }
    };
    run.show(Size(12, 12), look, |step| {
        let count = total(fish);
        say!(
            step,
            "round {round}: {deed}; {count} fish",
            "{round}라운드: {deed:#}, 물고기 {count}마리"
        );
        step.cells("shark", "상어", route.last().copied());
        step.rows("fish (row column d count)", "물고기 (행 열 방향 마릿수)", schools(fish));
        step.rows("copies to come", "복제될 물고기", copies.into_iter().flat_map(schools));
        step.board("smells (moves still barred)", "냄새 (앞으로 이동을 막는 횟수)", smells);
    })
}

/// A line for each cell and direction that has fish.
fn schools(fish: &Fish) -> impl Iterator<Item = String> + '_ {
    let places = GRID.positions().flat_map(|pos| (1..=8).map(move |d| (pos, d)));
    places.filter_map(|(pos @ Pos(row, col), d)| match fish[pos][(d + 5) % 8] {
        0 => None,
        count => Some(format!("{} {} {d} {count}", row + 1, col + 1)),
    })
}
