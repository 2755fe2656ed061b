//! BOJ 20055: 컨베이어 벨트 위의 로봇.

use crate::model::*;

const ROBOT: Tile = Paint::Blue.sign('→');

mistakes! {
    STAYS_AFTER_WALK "does not take off a robot that walks to position N"
        "스스로 이동해 N번 자리에 닿은 로봇을 내리지 않는다",
    STAYS_AFTER_TURN "does not take off at once a robot that the belt carries to position N"
        "회전으로 N번 자리에 닿은 로봇을 바로 내리지 않는다",
    YOUNGEST_FIRST "walks the newest robot first" "나중에 올라간 로봇부터 움직인다",
    WALKS_ON "walks a robot again and again in one step" "한 로봇을 한 단계에 여러 번 움직인다",
    ROBOTS_STAND "turns the belt without its robots" "벨트만 돌리고 로봇은 그대로 둔다",
    EXIT_IS_FREE "does not wear the cell at position N" "N번 자리 칸의 내구도를 줄이지 않는다",
    IGNORES_ROBOTS "lets a robot walk onto another" "앞 칸에 로봇이 있어도 움직인다",
    COUNTS_TOP_ONLY "counts worn-out cells on the top side only"
        "내구도가 0인 칸을 윗면에서만 센다",
    EXACTLY_K "stops only when exactly K cells are worn out"
        "내구도가 0인 칸이 정확히 K개일 때만 끝낸다",
    MORE_THAN_K "stops only when more than K cells are worn out"
        "내구도가 0인 칸이 K개를 넘어야 끝낸다",
    LOADS_FIRST "loads a robot before the first turn" "벨트를 돌리기 전에 로봇부터 올린다",
    COUNTS_FROM_0 "numbers the steps from 0" "단계를 0부터 센다",
}

pub struct Belt {
    durability: Vec<i32>,
    limit: i32,
}

impl Model for Belt {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("weak", |rng, size| belt(rng, scaled(size, 2..=100), &[1, 2, 3, 4])),
        ("uneven", |rng, size| belt(rng, scaled(size, 2..=100), &Vec::from_iter(1..=40))),
        ("potholes", |rng, size| belt(rng, scaled(size, 3..=100), &[1, 2, 20, 25, 30, 31])),
        ("even", |rng, size| belt(rng, scaled(size, 2..=100), &[10 * size.max(1) as i32])),
        ("strong", |rng, size| belt(rng, scaled(size, 2..=20), &Vec::from_iter(1..=1000))),
    ];
    const SIZES: &'static [usize] = &[0, 6, 12, 20, 35, 50, 75, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("smallest", |_| draft! { "N" => 2, "K" => 1, "belt" => vec![1; 4] }),
        ("all-ones", |_| draft! { "N" => 100, "K" => 200, "belt" => vec![1; 200] }),
        ("hard-largest", LARGEST.1),
        ("hard-one-strong-cell", |_| {
            draft! { "N" => 100, "K" => 200, "belt" => [vec![1; 199], vec![1000]].concat() }
        }),
        ("hard-every-other-cell", |_| {
            draft! { "N" => 100, "K" => 200, "belt" => [1, 1000].repeat(100) }
        }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (ROBOT, "robot", "로봇"),
        (
            Paint::amount(5, 10),
            "durability; the belt runs clockwise from the top left",
            "내구도 (벨트는 왼쪽 위에서 시계 방향으로 돈다)",
        ),
        (Paint::Wall.number(0), "worn out", "내구도가 0인 칸"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let length = form.line().number("N", 2..=100)?;
        let limit = form.number("K", 1..=2 * length)?;
        let durability =
            form.line().list("belt", 2 * length, |form, _| form.number("A", 1..=1000))?;
        Ok(Self { durability, limit })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut belt, length) = (self.durability.clone(), self.durability.len() / 2);
        let (mut robots, exit) = (vec![false; length], length - 1);
        let most = belt.iter().copied().max().unwrap_or(1);
        let show = |belt: &[i32], robots: &[bool], number: i32, deed: Words| {
            let cell = |at: usize| match belt[at] {
                0 => Paint::Wall.number(0),
                left => Paint::amount(left, most),
            };
            let look = |Pos(row, col)| match row {
                0 if robots[col as usize] => ROBOT,
                0 => Tile::NONE,
                1 => cell(col as usize),
                _ => cell(2 * length - 1 - col as usize),
            };
            run.show(Size(3, length as i32), look, |step| {
                say!(step, "step {number}: {deed}", "{number}단계: {deed:#}");
                step.number(|_| None, |col| Some(col + 1));
                step.list("durability at 1 to 2N", "1~2N번 자리의 내구도", belt);
                step.list(
                    "robots at",
                    "로봇이 있는 자리",
                    (1..=length).filter(|at| robots[at - 1]),
                );
                step.value(
                    "worn out",
                    "내구도가 0인 칸",
                    belt.iter().filter(|&&left| left == 0).count(),
                );
            })
        };
        show(&belt, &robots, 0, Words("the start", "시작"))?;
        if run.makes(LOADS_FIRST) {
            load(&mut belt, &mut robots);
        }
        let mut step = 0;
        loop {
            step += 1;
            belt.rotate_right(1);
            if !run.makes(ROBOTS_STAND) {
                robots.rotate_right(1);
            }
            robots[exit] &= run.makes(STAYS_AFTER_TURN);
            show(&belt, &robots, step, Words("the belt turns", "벨트 회전"))?;
            walk(&mut belt, &mut robots, run);
            robots[exit] &= run.makes(STAYS_AFTER_WALK);
            show(&belt, &robots, step, Words("the robots walk", "로봇 이동"))?;
            load(&mut belt, &mut robots);
            show(&belt, &robots, step, Words("loading", "로봇 올리기"))?;

            let seen = &belt[..run.or(2 * length, COUNTS_TOP_ONLY, length)];
            let worn = seen.iter().filter(|&&left| left == 0).count() as i32;
            let enough = worn >= self.limit + run.or(0, MORE_THAN_K, 1);
            if run.or(enough, EXACTLY_K, worn == self.limit) {
                return Ok(lines([step - run.or(0, COUNTS_FROM_0, 1)]));
            }
        }
    }

    /// A belt loses its cells in pairs.
    fn simpler(&self) -> Vec<Draft> {
        let (cells, length) = (&self.durability, self.durability.len() as i32 / 2);
        let without = |at: usize| {
            let belt = [&cells[..at], &cells[at + 2..]].concat();
            draft! { "N" => length - 1, "K" => self.limit, "belt" => belt }
        };
        (0..cells.len() - 1).map(without).collect()
    }
}

fn walk(belt: &mut [i32], robots: &mut [bool], run: &Run) {
    let exit = robots.len() - 1;
    let from_the_back = run.makes(YOUNGEST_FIRST) || run.makes(WALKS_ON);
    let mut just_arrived = exit;
    for turn in 0..exit {
        let at = if from_the_back { turn } else { exit - 1 - turn };
        let has_turn = robots[at] && (at != just_arrived || run.makes(WALKS_ON));
        if has_turn && belt[at + 1] > 0 && (!robots[at + 1] || run.makes(IGNORES_ROBOTS)) {
            (robots[at], robots[at + 1], just_arrived) = (false, true, at + 1);
            belt[at + 1] -= i32::from(at + 1 < exit || !run.makes(EXIT_IS_FREE));
        }
    }
}

fn load(belt: &mut [i32], robots: &mut [bool]) {
    if belt[0] > 0 && !robots[0] {
        belt[0] -= 1;
        robots[0] = true;
    }
}

fn belt(rng: &mut Rng, length: i32, durabilities: &[i32]) -> Draft {
    let belt = Vec::from_iter((0..2 * length).map(|_| rng.pick(durabilities)));
    draft! { "N" => length, "K" => rng.int(1..=2 * length + 2).min(2 * length), "belt" => belt }
}
