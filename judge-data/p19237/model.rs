//! BOJ 19237: 어른 상어.

use crate::model::*;

const LAST_SECOND: i32 = 1000;

mistakes! {
    PLAYS_1001 "plays a 1,001st second" "1,001초째도 진행한다",
    STOPS_AT_999 "gives up before second 1,000" "1,000초째를 진행하지 않고 -1을 출력한다",
    FADES_EARLY "lets a scent fade a second early" "냄새를 1초 일찍 없앤다",
    FADES_LATE "keeps a scent a second too long" "냄새를 1초 늦게 없앤다",
    MARKS_AT_ONCE "lays a scent while other sharks have yet to choose"
        "다른 상어가 움직이기 전에 냄새를 남긴다",
    OWN_BEFORE_FREE "takes its own scent although a free cell comes later in the order"
        "냄새 없는 칸이 있는데도 우선순위가 앞선 자기 냄새 칸으로 간다",
    LAST_OWN "takes the last cell with its own scent, not the first"
        "자기 냄새 칸 중 우선순위가 가장 낮은 칸으로 간다",
    KEEPS_FACING "does not turn a shark that goes to its own scent"
        "자기 냄새 칸으로 갈 때 방향을 바꾸지 않는다",
    HIGHEST_STAYS "keeps the highest number of those that meet" "번호가 가장 큰 상어를 남긴다",
    SCENTS_LEAVE_TOO "clears the scents of a shark that is driven out"
        "쫓겨난 상어의 냄새를 바로 지운다",
    NO_REFRESH "does not renew a scent when its shark comes back"
        "자기 냄새 칸에 돌아와도 냄새를 새로 남기지 않는다",
    NO_FIRST_SCENT "lays no scent on the starting cells" "처음 칸에 냄새를 남기지 않는다",
}

#[derive(Clone, Copy)]
struct Shark {
    number: i32,
    pos: Pos,
    /// An index into `SIDES`, as are the entries of an order.
    facing: usize,
    orders: [[usize; 4]; 4],
}

#[derive(Clone)]
pub struct Sea {
    size: Size,
    lifetime: i32,
    sharks: Vec<Shark>,
}

/// Each cell's latest scent: whose it is, and the last second whose moves it affects.
type Scents = Board<(i32, i32)>;

impl Model for Sea {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("anywhere", |rng, size| Sea::random(rng, square(size, 2..=20), 4, 1..=1000, 2).draft()),
        ("few", |rng, size| ending(rng, square(size, 2..=12), 3, 1..=6)),
        ("many", |rng, size| ending(rng, square(size, 3..=20), 200, 1..=4)),
        ("hemmed-in", |rng, size| ending(rng, square(size, 3..=8), 6, 4..=30)),
        ("lasting-scents", |rng, size| ending(rng, square(size, 3..=6), 4, 30..=400)),
    ];
    const SIZES: &'static [usize] = &[0, 10, 20, 30, 45, 60, 80, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("smallest", |rng| Sea::random(rng, Size(2, 2), 2, 1..=1, 1).draft()),
        ("hard-crowded", |rng| Sea::random(rng, Size(20, 20), 400, 1000..=1000, 2).draft()),
        ("hard-all-survive", pacing),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Blue.sign('→').noted(1), "shark 1 and its facing", "1번 상어와 방향"),
        (Paint::Red.sign('→').noted(2), "another shark", "다른 상어"),
        (
            Paint::Yellow.number(2).faint().noted(3),
            "shark 2's scent, 3 s left",
            "2번의 냄새, 3초 남음",
        ),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("sea", 2..=20)?;
        let count = form.count("sharks", 2..=size.0 * size.1)?;
        let lifetime = form.number("k", 1..=1000)?;
        let sea = form.numbers("sea", size, 0..=count, &[])?;
        form.require((1..=count).all(|number| sea.count(number) == 1), "each shark once")?;
        let can_move =
            |pos| sea[pos] == 0 || SIDES.iter().any(|&way| sea.get(pos + way) == Some(0));
        form.require(sea.positions().all(can_move), "an empty cell beside each shark")?;
        let way = |form: &mut Form| Ok(form.number("direction", 1..=4)? as usize - 1);
        let facings = form.line().list("sharks", count, |form, _| way(form))?;
        let orders = form.list("orders", 4 * count, |form, _| {
            let order = [way(form.line())?, way(form)?, way(form)?, way(form)?];
            form.require((0..4).all(|way| order.contains(&way)), "each direction once")?;
            Ok(order)
        })?;
        let sharks =
            (1..).zip(facings).zip(orders.chunks_exact(4)).map(|((number, facing), own)| {
                let pos = sea.find(number).unwrap_or_default();
                Shark { number, pos, facing, orders: [own[0], own[1], own[2], own[3]] }
            });
        Ok(Self { size, lifetime, sharks: sharks.collect() })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        Ok(format!("{}\n", self.second_alone(run)?))
    }

    fn simpler(&self) -> Vec<Draft> {
        let without = |index| {
            let mut sea = self.clone();
            sea.sharks.remove(index);
            sea.draft()
        };
        (0..self.sharks.len()).map(without).collect()
    }
}

impl Sea {
    fn second_alone(&self, run: &Run) -> Result<i32> {
        let (mut sharks, mut scents) = (self.sharks.clone(), Board::new(self.size, (0, -1)));
        let lifetime = self.lifetime - run.or(0, FADES_EARLY, 1) + run.or(0, FADES_LATE, 1);
        for second in 0..=LAST_SECOND + run.or(0, PLAYS_1001, 1) - run.or(0, STOPS_AT_999, 1) {
            if second > 0 {
                for shark in &mut sharks {
                    swim(shark, &scents, second, run);
                    if run.makes(MARKS_AT_ONCE) {
                        scents[shark.pos] = (shark.number, second + lifetime);
                    }
                }
                drive_out(&mut sharks, &mut scents, run);
            }
            for shark in sharks.iter().filter(|_| second > 0 || !run.makes(NO_FIRST_SCENT)) {
                if scents[shark.pos].1 <= second || !run.makes(NO_REFRESH) {
                    scents[shark.pos] = (shark.number, second + lifetime);
                }
            }
            let look = |pos| match (sharks.iter().find(|shark| shark.pos == pos), scents[pos]) {
                (Some(shark), _) => {
                    let paint = if shark.number == 1 { Paint::Blue } else { Paint::Red };
                    paint.sign(SIDES[shark.facing].arrow()).noted(shark.number)
                }
                (_, (_, until)) if until <= second => Paint::Blank.plain(),
                (_, (of, until)) => Paint::Yellow.number(of as usize).faint().noted(until - second),
            };
            run.show(self.size, look, |step| describe(step, &sharks, &scents, second))?;
            if sharks.len() == 1 {
                return Ok(second);
            }
        }
        Ok(-1)
    }

    /// Up to `most` sharks on one or both of a chessboard's `colours`. Only those on one can meet.
    fn random(rng: &mut Rng, size: Size, most: i32, lifetimes: Lifetimes, colours: i32) -> Self {
        let (mut cells, colour) = (rng.spots(size, size.0 * size.1), rng.int(0..=1));
        cells.retain(|pos| colours == 2 || (pos.0 + pos.1) % 2 == colour);
        let mut taken = Board::new(size, false);
        let (mut sharks, count) = (Vec::new(), rng.int(2.max(most * 2 / 3)..=most));
        for pos in cells {
            taken[pos] = true;
            let can_move = |at| SIDES.iter().any(|&way| taken.get(at + way) == Some(false));
            let shuts_in = |way| taken.get(pos + way) == Some(true) && !can_move(pos + way);
            taken[pos] = can_move(pos) && !SIDES.into_iter().any(shuts_in);
            if taken[pos] && sharks.len() < count as usize {
                let (number, facing) = (sharks.len() as i32 + 1, rng.below(4));
                let mut orders = [[0, 1, 2, 3]; 4];
                orders.iter_mut().for_each(|order| rng.shuffle(order));
                sharks.push(Shark { number, pos, facing, orders });
            }
        }
        Self { size, lifetime: rng.edgy(lifetimes), sharks }
    }

    fn draft(&self) -> Draft {
        let mut sea = Board::new(self.size, 0);
        (1..).zip(&self.sharks).for_each(|(number, shark)| sea[shark.pos] = number);
        let facings = Vec::from_iter(self.sharks.iter().map(|shark| shark.facing as i32 + 1));
        let orders = self.sharks.iter().flat_map(|shark| shark.orders);
        let orders = orders.map(|order| <(_, _, _, _)>::from(order.map(|way| way as i32 + 1)));
        let orders = Vec::from_iter(orders);
        draft! { "sea" => sea, "k" => self.lifetime, "sharks" => facings, "orders" => orders }
    }
}

fn describe(step: &mut Step, sharks: &[Shark], scents: &Scents, second: i32) {
    let (count, left) = (sharks.len(), counted(sharks.len(), "shark", "sharks"));
    say!(step, "second {second}: {left}", "{second}초: 상어 {count}마리");
    step.value("second", "시간", second);
    let line = |&Shark { number, pos, facing, .. }: &Shark| {
        format!("{number} {} {} {}", pos.0 + 1, pos.1 + 1, facing + 1)
    };
    step.rows("sharks (number r c d)", "상어 (번호 r c d)", sharks.iter().map(line));
    let owners = scents.map(|(owner, until)| if until > second { owner } else { 0 });
    step.board("whose scent", "냄새의 주인", &owners);
    step.board(
        "its seconds left",
        "냄새의 남은 시간",
        &scents.map(|(_, until)| 0.max(until - second)),
    );
}

fn swim(shark: &mut Shark, scents: &Scents, second: i32, run: &Run) {
    let (pos, number, mut order) = (shark.pos, shark.number, shark.orders[shark.facing]);
    let scent = |way: usize| scents.get(pos + SIDES[way]);
    let is_free = |&way: &usize| scent(way).is_some_and(|(_, until)| until < second);
    let is_own = |&way: &usize| scent(way).is_some_and(|(owner, _)| owner == number);
    let free =
        order.into_iter().find(|way| is_free(way) || run.makes(OWN_BEFORE_FREE) && is_own(way));
    if run.makes(LAST_OWN) {
        order.reverse();
    }
    if let Some(way) = free.or_else(|| order.into_iter().find(is_own)) {
        shark.pos = pos + SIDES[way];
        shark.facing = run.or(way, KEEPS_FACING, free.unwrap_or(shark.facing));
    }
}

fn drive_out(sharks: &mut Vec<Shark>, scents: &mut Scents, run: &Run) {
    let mut winners = Board::new(scents.size(), 0);
    for shark in sharks.iter() {
        if winners[shark.pos] == 0 || run.makes(HIGHEST_STAYS) {
            winners[shark.pos] = shark.number;
        }
    }
    sharks.retain(|shark| {
        let stays = winners[shark.pos] == shark.number;
        if !stays && run.makes(SCENTS_LEAVE_TOO) {
            *scents = scents.map(|scent| if scent.0 == shark.number { (0, -1) } else { scent });
        }
        stays
    });
}

type Lifetimes = std::ops::RangeInclusive<i32>;

/// The one of several draws that ends latest: most never end, and -1 tells little.
fn ending(rng: &mut Rng, size: Size, most: i32, lifetimes: Lifetimes) -> Draft {
    let draws = (0..100).map(|_| Sea::random(rng, size, most, lifetimes.clone(), 1));
    let timed = draws.map(|sea| (sea.second_alone(&Run::default()).unwrap_or(-1), sea));
    let ended = timed.filter(|(second, _)| *second > 0).take(2).max_by_key(|(second, _)| *second);
    ended.map_or_else(Draft::default, |(_, sea)| sea.draft())
}

/// 200 sharks, each to and fro on two cells of its own.
fn pacing(rng: &mut Rng) -> Draft {
    let mut sea = Sea::random(rng, Size(20, 20), 400, 1000..=1000, 1);
    for shark in &mut sea.sharks {
        let across = if shark.pos.1 % 2 == 0 { 3 } else { 2 };
        shark.orders[shark.facing].sort_by_key(|&way| way != across);
    }
    sea.draft()
}
