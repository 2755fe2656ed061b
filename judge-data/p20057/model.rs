//! BOJ 20057: 마법사 상어와 토네이도.

use crate::model::*;

/// The percentages for a move to the left, round the cell that is entered.
const PATTERN: [[i32; 5]; 5] =
    [[0, 0, 2, 0, 0], [0, 10, 7, 1, 0], [5, 0, 0, 0, 0], [0, 10, 7, 1, 0], [0, 0, 2, 0, 0]];

mistakes! {
    ALPHA_IS_55 "gives the cell ahead 55% instead of what is left"
        "바로 앞 칸에 남은 모래가 아니라 55%를 보낸다",
    ALPHA_GETS_LOST "gives the cell ahead the shares that left the grid too"
        "바로 앞 칸의 몫을 구할 때 격자 밖으로 나간 모래를 빼지 않는다",
    ALPHA_UNCOUNTED "does not count the sand for the cell ahead when that is off the grid"
        "바로 앞 칸이 격자 밖일 때 그리로 간 모래를 세지 않는다",
    SHARES_OF_REST "takes each share from what the earlier ones left"
        "앞의 몫을 뺀 나머지에서 다음 몫을 계산한다",
    ROUNDS_TOGETHER "subtracts 45% in one piece to get the sand for the cell ahead"
        "45%를 한꺼번에 빼서 바로 앞 칸의 몫을 구한다",
    ROUNDS_NEAREST "rounds the shares to the nearest" "몫을 반올림한다",
    SCATTERS_BEHIND "scatters the cell that it leaves" "떠나는 칸의 모래를 흩뿌린다",
    FLIPS_UP_AND_DOWN "turns the pattern the wrong way for up and down"
        "위아래로 갈 때 비율 그림을 반대로 돌린다",
    OVERWRITES "replaces a cell's sand instead of adding to it" "날아온 모래를 더하지 않고 덮어쓴다",
    SKIPS_LAST_CELL "stops before it scatters the top left cell"
        "마지막 칸 (1, 1)의 모래를 흩뿌리지 않는다",
    SKIPS_TOP_ROW "stops before the last run along the top row" "맨 윗줄을 지나기 전에 멈춘다",
}

pub struct Tornado {
    sand: Board<i32>,
}

impl Model for Tornado {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| desert(rng, scaled(size, 3..=99), 100, 1000)),
        ("thin", |rng, size| desert(rng, scaled(size, 3..=99), 100, 30)),
        ("dunes", |rng, size| desert(rng, scaled(size, 3..=99), 15, 1000)),
    ];
    const SIZES: &'static [usize] = &[0, 6, 12, 18, 25, 35, 50, 70, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("no-sand", |_| draft! { "sand" => Board::new(Size(3, 3), 0) }),
        ("last-cell-only", |_| {
            draft! { "sand" => Board::build(Size(5, 5), |pos| 1000 * i32::from(pos == Pos(0, 0))) }
        }),
        ("hard-largest", |rng| desert(rng, 499, 100, 1000)),
        ("hard-most-sand", |_| draft! { "sand" => Board::new(Size(499, 499), 1000) }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Red.sign('←'), "tornado", "토네이도"),
        (Paint::amount(10, 200), "little sand", "모래가 적은 칸"),
        (Paint::amount(200, 200), "200 or more", "모래가 200 이상인 칸"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("sand", every(2, 3..=499))?;
        let centre = Pos(size.0 / 2, size.1 / 2);
        Ok(Self { sand: form.numbers("sand", size, 0..=1000, &[At(centre, 0)])? })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut sand, size) = (self.sand.clone(), self.sand.size());
        let (mut pos, mut heading, mut lost) = (Pos(size.0 / 2, size.1 / 2), UP, 0);
        let mut visited = Board::new(size, false);
        let end = run.or(Pos(0, 0), SKIPS_LAST_CELL, Pos(0, 1));
        let end = run.or(end, SKIPS_TOP_ROW, Pos(0, size.1 - 1));
        loop {
            let sign = if visited[pos] { heading.arrow() } else { '•' };
            let look = |at| match sand[at] {
                amount if at == pos => Paint::Red.sign(sign).noted(amount),
                0 => Paint::Blank.plain(),
                amount => Paint::amount(amount, 200),
            };
            run.show(size, look, |step| {
                let at = step.at(pos);
                say!(step, "{sign} {at}: {lost} lost", "{sign} {at}: 나간 모래 {lost}");
                step.value("tornado", "토네이도", at);
                step.value("lost", "밖으로 나간 모래", lost);
                step.board("sand", "모래", &sand);
            })?;
            if pos == end {
                return Ok(lines([lost]));
            }
            // A spiral turns left whenever it has not been there yet.
            visited[pos] = true;
            if !visited[pos + heading.left()] {
                heading = heading.left();
            }
            lost += scatter(&mut sand, run.or(pos + heading, SCATTERS_BEHIND, pos), heading, run);
            pos = pos + heading;
            visited[pos] = true;
        }
    }
}

/// Returns what leaves the grid.
fn scatter(sand: &mut Board<i32>, from: Pos, heading: Dir, run: &Run) -> i64 {
    let heading =
        if heading.1 == 0 { run.or(heading, FLIPS_UP_AND_DOWN, -heading) } else { heading };
    let (amount, size) = (i64::from(sand[from]), sand.size());
    sand[from] = 0;
    let (mut rest, mut lost) = (amount, 0);
    let mut land = |to: Pos, share: i64| match sand.get(to) {
        // Only a mistake makes so much sand that the cap matters.
        Some(had) => sand[to] = (i64::from(run.or(had, OVERWRITES, 0)) + share).min(1 << 30) as i32,
        None => lost += share,
    };
    for (aside, row) in (-2..).zip(PATTERN) {
        for (behind, percent) in (-2..).zip(row).filter(|&(_, percent)| percent > 0) {
            let to = from - heading * behind + heading.left() * aside;
            let hundredths = run.or(amount, SHARES_OF_REST, rest) * i64::from(percent);
            let share = (hundredths + run.or(0, ROUNDS_NEAREST, 50)) / 100;
            land(to, share);
            rest -= if size.contains(to) { share } else { run.or(share, ALPHA_GETS_LOST, 0) };
        }
    }
    let rest = run.or(rest, ROUNDS_TOGETHER, amount - amount * 45 / 100);
    if size.contains(from + heading) || !run.makes(ALPHA_UNCOUNTED) {
        land(from + heading, run.or(rest, ALPHA_IS_55, amount * 55 / 100));
    }
    lost
}

/// Up to `most` sand on `percent` of the cells.
fn desert(rng: &mut Rng, side: i32, percent: usize, most: i32) -> Draft {
    let amount = |_| if rng.chance(percent) { rng.int(0..=most) } else { 0 };
    draft! { "sand" => Board::build(Size(side | 1, side | 1), amount) }
}
