//! BOJ 21610: 마법사 상어와 비바라기.

use crate::model::*;

const CLOUD: Tile = Paint::Purple.sign('☁');
const RAIN: Tile = Paint::Green.sign('☂');

mistakes! {
    WRAPS_DIAGONALS "looks across the edges for diagonal neighbours"
        "대각선 이웃을 셀 때도 격자의 끝을 잇는다",
    COPIES_TOO_SOON "counts diagonal neighbours before all the clouds have rained"
        "비가 다 내리기 전에 대각선 이웃을 센다",
    BARS_OLD_CELLS "bars new clouds from where the clouds started, not where they rained"
        "새 구름을 만들 때 비가 내린 칸이 아니라 구름이 출발한 칸을 제외한다",
    BAR_STAYS "never lets a cloud form where it has once rained"
        "한 번이라도 비가 내린 칸에는 다시 구름을 만들지 않는다",
    NO_BAR "lets a cloud form where it has just rained" "방금 비가 내린 칸에도 구름을 만든다",
    MIRRORS "wraps a negative position by its absolute value" "음수가 된 좌표에 절댓값을 취한다",
    NEEDS_THREE "forms no cloud where the water is exactly 2"
        "물이 정확히 2인 칸에는 구름을 만들지 않는다",
    NEEDS_TWO_BESIDE "counts a diagonal neighbour only if it has at least 2"
        "물이 2 이상인 대각선 칸만 센다",
    SKIPS_LAST_CLOUDS "forms no clouds in the last command" "마지막 명령에서는 구름을 만들지 않는다",
    DIRECTION_FROM_0 "counts the directions from 0, and so takes d for d + 1"
        "방향 번호를 0부터 세어 d를 d + 1 방향으로 읽는다",
    STARTS_AT_TOP "starts the clouds in the top left corner" "처음 구름을 왼쪽 위에 둔다",
    RESTARTS_CLOUDS "brings the first four clouds back when there are none"
        "구름이 하나도 없으면 처음 네 구름을 다시 만든다",
}

pub struct Rain {
    water: Board<i32>,
    /// Each direction, from 1, and distance.
    commands: Vec<(i32, i32)>,
}

impl Model for Rain {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        OPEN,
        ("shallow", |rng, size| {
            let water = Board::build(square(size, 2..=30), |_| rng.int(0..=3));
            draft! { "water" => water, "commands" => 1..=scaled(size, 3..=100) }
        }),
        ("long", |_, size| draft! { "water" => square(size, 2..=12), "commands" => 100 }),
    ];
    const SIZES: &'static [usize] = &[0, 6, 12, 20, 30, 45, 60, 80];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("dry", |_| draft! { "water" => Board::new(Size(5, 5), 0), "commands" => 9 }),
        ("farthest", |_| {
            let commands = Vec::from_iter((1..=8).flat_map(|way| [(way, 50), (way, 49)]));
            draft! { "water" => Size(3, 3), "commands" => commands }
        }),
        ("hard-largest", LARGEST.1),
        (
            "hard-most-water",
            |_| draft! { "water" => Board::new(Size(50, 50), 100), "commands" => 100 },
        ),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::amount(3, 10), "water", "물"),
        (CLOUD.noted(3), "a cloud, and the water under it", "구름과 그 칸의 물"),
        (RAIN.noted(4), "just rained on", "방금 비가 내린 칸"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("water", 2..=50)?;
        let count = form.count("commands", 1..=100)?;
        let water = form.numbers("water", size, 0..=100, &[])?;
        let commands = form.list("commands", count, |form, _| {
            Ok((form.line().number("d", 1..=8)?, form.number("s", 1..=50)?))
        })?;
        Ok(Self { water, commands })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut water, size) = (self.water.clone(), self.water.size());
        let total = |water: &Board<i32>| water.cells().iter().sum::<i32>();
        let most = water.cells().iter().fold(10, |most, &amount| amount.max(most));
        let show = |water: &Board<i32>, clouds: &[Pos], mark: Tile, number: usize, deed: Words| {
            let look = |pos| match clouds.binary_search(&pos) {
                Ok(_) => mark.noted(water[pos]),
                Err(_) => Paint::amount(water[pos], most),
            };
            run.show(size, look, |step| {
                let (d, s) = self.commands[number - 1];
                say!(
                    step,
                    "command {number} ({d} {s}): {deed}",
                    "{number}번째 명령 ({d} {s}): {deed:#}"
                );
                let name = if mark == RAIN {
                    Words("rained on", "비가 내린 칸")
                } else {
                    Words("clouds", "구름")
                };
                step.cells(name.0, name.1, clouds.iter().copied());
                step.value("total", "물의 합", total(water));
                step.board("water", "물", water);
            })
        };
        let top = run.or(size.0 - 2, STARTS_AT_TOP, 0);
        let first = vec![Pos(top, 0), Pos(top, 1), Pos(top + 1, 0), Pos(top + 1, 1)];
        let (mut clouds, mut barred) = (first.clone(), Board::new(size, false));
        show(&water, &clouds, CLOUD, 1, Words("before it", "수행 전"))?;
        for (number, &(direction, distance)) in (1..).zip(&self.commands) {
            let way = COMPASS[(direction as usize + run.or(5, DIRECTION_FROM_0, 6)) % 8];
            let drift = |&pos: &Pos| {
                let Pos(row, col) = pos + way * distance;
                size.wrap(run.or(Pos(row, col), MIRRORS, Pos(row.abs(), col.abs())))
            };
            let mut moved = Vec::from_iter(clouds.iter().map(drift));
            moved.sort();
            show(&water, &moved, CLOUD, number, Words("the clouds move", "구름 이동"))?;
            rain(&mut water, &moved, run);
            show(&water, &moved, RAIN, number, Words("rain, and the diagonals", "비와 물 복사"))?;

            barred = barred.map(|was| was && run.makes(BAR_STAYS));
            for &pos in run.or(&moved, BARS_OLD_CELLS, &clouds) {
                barred[pos] = !run.makes(NO_BAR);
            }
            if number < self.commands.len() || !run.makes(SKIPS_LAST_CLOUDS) {
                let forms = |&pos: &Pos| !barred[pos] && water[pos] >= run.or(2, NEEDS_THREE, 3);
                clouds = size.positions().filter(forms).collect();
                clouds.iter().for_each(|&pos| water[pos] -= 2);
            }
            if clouds.is_empty() && run.makes(RESTARTS_CLOUDS) {
                clouds.clone_from(&first);
            }
            show(&water, &clouds, CLOUD, number, Words("new clouds", "새 구름"))?;
        }
        Ok(lines([total(&water)]))
    }
}

fn rain(water: &mut Board<i32>, clouds: &[Pos], run: &Run) {
    clouds.iter().for_each(|&pos| water[pos] += run.or(1, COPIES_TOO_SOON, 0));
    for &pos in clouds {
        let corners =
            CORNERS.map(|way| run.or(pos + way, WRAPS_DIAGONALS, water.size().wrap(pos + way)));
        let is_wet = |&&near: &&Pos| water.get(near) >= Some(run.or(1, NEEDS_TWO_BESIDE, 2));
        let wet = corners.iter().filter(is_wet).count() as i32;
        water[pos] += wet + run.or(0, COPIES_TOO_SOON, 1);
    }
}
