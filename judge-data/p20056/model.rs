//! BOJ 20056: 마법사 상어와 파이어볼.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::model::*;

mistakes! {
    SPEED_MOD_N "stores the speed modulo N, which changes the average in a merge"
        "속력을 N으로 나눈 나머지로 저장해서 합칠 때의 속력이 달라진다",
    PARITY_OF_SUM "decides the new directions by the parity of the sum of the old"
        "방향의 합이 짝수인지로 새 방향을 정한다",
    ONLY_EVEN "sends the four diagonally when the old directions are all odd"
        "방향이 모두 홀수일 때 1, 3, 5, 7로 나눈다",
    FIRST_TWO "compares the directions of the first two fireballs only"
        "처음 두 파이어볼의 방향만 비교한다",
    MIRRORS "wraps a negative position by its absolute value" "음수가 된 좌표에 절댓값을 취한다",
    SCATTERS_AT_ONCE "puts the four new fireballs on the neighbouring cells"
        "나뉜 파이어볼을 바로 이웃 칸으로 옮긴다",
    SPLITS_ALONE "splits a fireball that is alone" "혼자 있는 파이어볼도 나눈다",
    KEEPS_MASSLESS "keeps fireballs of mass 0" "질량이 0인 파이어볼을 없애지 않는다",
    SPEED_BY_FOUR "divides the total speed by 4" "속력의 합을 4로 나눈다",
    ROUNDS_EACH "divides each mass by 5 before adding" "질량을 각각 5로 나눈 뒤에 더한다",
    SKIPS_LAST_MERGE "does not merge after the last move" "마지막 이동 뒤에는 합치지 않는다",
    SWAPS_SPEED "reads the direction before the speed" "속력과 방향을 바꿔 읽는다",
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fireball {
    pos: Pos,
    mass: i32,
    speed: i32,
    direction: i32,
}

pub struct Fireballs {
    size: Size,
    rounds: i32,
    balls: Vec<Fireball>,
}

impl Model for Fireballs {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("brief", |rng, size| strewn(rng, square(size, 4..=50), 1..=4, 1..=1000, 1..=1000)),
        ("massive", |rng, size| strewn(rng, square(size, 4..=50), 5..=20, 500..=1000, 1..=1000)),
        ("light", |rng, size| strewn(rng, square(size, 4..=30), 2..=6, 1..=14, 1..=9)),
        ("long", |rng, size| strewn(rng, square(size, 4..=30), 30..=1000, 1..=1000, 1..=1000)),
        ("converging", |rng, size| {
            let (board, count) = (square(size, 4..=50), rng.int(2..=scaled(size, 4..=60)));
            draft! { "grid" => board, "K" => 2..=12, "balls" => converging(rng, board, count) }
        }),
    ];
    const SIZES: &'static [usize] = &[0, 6, 12, 20, 30, 50, 75, 100];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("one-ball", |_| draft! { "balls" => 1, "K" => 1000 }),
        ("all-burn-out", |rng| strewn(rng, Size(4, 4), 1000..=1000, 1..=2, 1..=3)),
        // On an odd board the four meet again every N rounds: the last time in round 981.
        ("one-family", |_| {
            let pair = [(Pos(0, 0), 2), (Pos(0, 2), 6)];
            let balls =
                pair.map(|(pos, direction)| Fireball { pos, mass: 1000, speed: 1, direction });
            draft! { "grid" => Size(49, 49), "K" => 1000, "balls" => balls.map(item).to_vec() }
        }),
        ("biggest-meeting", |rng| {
            draft! { "grid" => Size(50, 50), "K" => 30, "balls" => converging(rng, Size(50, 50), 3000) }
        }),
        ("hard-largest", LARGEST.1),
        ("hard-in-formation", |_| in_formation(200)),
        ("beyond-hard-in-formation", |_| in_formation(1000)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Yellow.sign('↗').noted(9), "a fireball and its mass", "파이어볼과 질량"),
        (Paint::Red.number(2).noted(14), "2 have met, of mass 14 in all", "2개가 모임, 질량 합 14"),
        (Paint::Purple.sign('+').noted(2), "four new ones of mass 2", "질량 2인 새 파이어볼 4개"),
        (Paint::Purple.sign('×').noted(2), "the same, bound diagonally", "대각선 방향인 4개"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("grid", 4..=50)?;
        let count = form.count("balls", 0..=size.0 * size.1)?;
        let rounds = form.number("K", 1..=1000)?;
        let balls = form.list("balls", count, |form, _| {
            let pos = form.line().cell("cell", size, FROM_1)?;
            form.unique(pos, "a cell that has no fireball yet")?;
            let (mass, speed) = (form.number("m", 1..=1000)?, form.number("s", 1..=1000)?);
            Ok(Fireball { pos, mass, speed, direction: form.number("d", 0..=7)? })
        })?;
        Ok(Self { size, rounds, balls })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (size, mut balls) = (self.size, self.balls.clone());
        for Fireball { speed, direction, .. } in &mut balls {
            (*speed, *direction) =
                run.or((*speed, *direction), SWAPS_SPEED, (*direction, *speed % 8));
            *speed = run.or(*speed, SPEED_MOD_N, *speed % size.0);
        }
        self.show(&balls, 0, false, run)?;
        for round in 1..=self.rounds {
            let mut landed = Board::new(size, 0);
            for ball in &mut balls {
                let Pos(row, col) = ball.pos + COMPASS[ball.direction as usize] * ball.speed;
                ball.pos = size.wrap(run.or(Pos(row, col), MIRRORS, Pos(row.abs(), col.abs())));
                landed[ball.pos] += 1;
            }
            self.show(&balls, round, false, run)?;
            let mut meetings: BTreeMap<Pos, Vec<Fireball>> = BTreeMap::new();
            balls.retain(|&ball| {
                let stays = landed[ball.pos] == 1 && !run.makes(SPLITS_ALONE)
                    || round == self.rounds && run.makes(SKIPS_LAST_MERGE);
                if !stays {
                    meetings.entry(ball.pos).or_default().push(ball);
                }
                stays
            });
            if !meetings.is_empty() {
                balls.extend(meetings.values().flat_map(|met| split(met, size, run)));
                self.show(&balls, round, true, run)?;
            }
        }
        Ok(format!("{}\n", mass(&balls)))
    }
}

impl Fireballs {
    fn show(&self, balls: &[Fireball], round: i32, is_split: bool, run: &Run) -> Result<()> {
        let cells = std::cell::LazyCell::new(|| {
            let mut cells = Board::new(self.size, Vec::new());
            balls.iter().for_each(|&ball| cells[ball.pos].push(ball));
            cells
        });
        let look = |pos| match cells[pos][..] {
            [] => Paint::Blank.plain(),
            [one] => Paint::Yellow.sign(COMPASS[one.direction as usize].arrow()).noted(one.mass),
            [new, ..] if is_split => {
                Paint::Purple.sign(if new.direction % 2 == 0 { '+' } else { '×' }).noted(new.mass)
            }
            ref met => Paint::Red.number(met.len()).noted(mass(met)),
        };
        let deed = match round {
            0 => Words("are ready", "시작"),
            _ if is_split => Words("split", "합쳐진 뒤 나뉨"),
            _ => Words("fly", "이동"),
        };
        run.show(self.size, look, |step| {
            let mass = mass(balls);
            say!(
                step,
                "round {round}: they {deed}; mass {mass}",
                "{round}회: {deed:#}, 질량 합 {mass}"
            );
            step.value("round", "명령 횟수", round);
            let mut balls = balls.to_vec();
            balls.sort();
            let line = |Fireball { pos, mass, speed, direction }| {
                format!("{} {} {mass} {speed} {direction}", pos.0 + 1, pos.1 + 1)
            };
            step.rows("fireballs (r c m s d)", "파이어볼 (r c m s d)", balls.into_iter().map(line));
        })
    }
}

fn mass(balls: &[Fireball]) -> i32 {
    balls.iter().map(|ball| ball.mass).sum()
}

fn split(met: &[Fireball], size: Size, run: &Run) -> Vec<Fireball> {
    let sum = |part: fn(&Fireball) -> i32| met.iter().map(part).sum::<i32>();
    let count = met.len() as i32;
    let mass = run.or(mass(met) / 5, ROUNDS_EACH, sum(|ball| ball.mass / 5));
    let speed = sum(|ball| ball.speed) / run.or(count, SPEED_BY_FOUR, 4);
    let odd = sum(|ball| ball.direction % 2);
    let alike = odd == 0 || odd == count && !run.makes(ONLY_EVEN);
    let alike = run.or(alike, PARITY_OF_SUM, odd % 2 == 0);
    let alike = run.or(
        alike,
        FIRST_TWO,
        met.iter().take(2).all(|ball| (ball.direction + met[0].direction) % 2 == 0),
    );
    let new = |direction: i32| {
        let pos = met[0].pos + COMPASS[direction as usize] * run.or(0, SCATTERS_AT_ONCE, 1);
        Fireball { pos: size.wrap(pos), mass, speed, direction }
    };
    let directions = if alike { [0, 2, 4, 6] } else { [1, 3, 5, 7] };
    Vec::from_iter(
        directions.map(new).into_iter().filter(|_| mass > 0 || run.makes(KEEPS_MASSLESS)),
    )
}

fn item(Fireball { pos, mass, speed, direction }: Fireball) -> Draft {
    draft! { "cell" => pos, "m" => mass, "s" => speed, "d" => direction }
}

/// A full board of fireballs that never meet.
fn in_formation(rounds: i32) -> Draft {
    let ball = |pos| item(Fireball { pos, mass: 1000, speed: 999, direction: 7 });
    let balls = Vec::from_iter(Size(50, 50).positions().map(ball));
    draft! { "grid" => Size(50, 50), "K" => rounds, "balls" => balls }
}

type Span = RangeInclusive<i32>;

fn strewn(rng: &mut Rng, size: Size, rounds: Span, masses: Span, speeds: Span) -> Draft {
    let count = size.0 * size.1 * rng.int(20..=70) / 100;
    let balls = rng.spots(size, count).into_iter().map(|pos| {
        let (mass, speed) = (rng.int(masses.clone()), rng.int(speeds.clone()));
        item(Fireball { pos, mass, speed, direction: rng.int(0..=7) })
    });
    draft! { "grid" => size, "balls" => Vec::from_iter(balls), "K" => rounds }
}

/// Up to `count` that land on one cell in the first round, often with directions of one parity,
/// and some others for the pieces to hit.
fn converging(rng: &mut Rng, size: Size, count: i32) -> Vec<Draft> {
    let (target, mut balls) = (rng.spot(size), BTreeMap::new());
    let (any, odd) = (rng.chance(50) || count > 100, rng.int(0..=1));
    for index in 0..count + size.0.min(count) {
        let direction = if any { rng.int(0..=7) } else { 2 * rng.int(0..=3) + odd };
        let (mass, speed) = (rng.edgy(200..=1000), rng.int(1..=1000));
        let aimed = size.wrap(target - COMPASS[direction as usize] * speed);
        let pos = if index < count { aimed } else { rng.spot(size) };
        balls.insert(pos, item(Fireball { pos, mass, speed, direction }));
    }
    balls.into_values().collect()
}
