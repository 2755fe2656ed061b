//! BOJ 17143: 낚시왕.

use std::ops::RangeInclusive;

use crate::model::*;

const FULL: Size = Size(100, 100);
const ANY_WAY: RangeInclusive<i32> = 1..=4;
/// What the codes 1 to 4 stand for.
const HEADINGS: [Dir; 4] = [UP, DOWN, RIGHT, LEFT];
const ANGLER: Tile = Paint::Yellow.sign('▼');

mistakes! {
    EATS_BEFORE_ALL_MOVE "lets a shark fight one that has not moved yet"
        "아직 움직이지 않은 상어와도 싸운다",
    LAST_ONE_WINS "lets the last shark to arrive in a cell win"
        "크기와 상관없이 나중에 도착한 상어가 남는다",
    FORGETS_HEADING "does not store a shark's heading after a bounce"
        "벽에서 바뀐 방향을 저장하지 않는다",
    PERIOD_TOO_LONG "reduces the speed by 2R or 2C instead of 2(R - 1) or 2(C - 1)"
        "속력을 2(R - 1), 2(C - 1)이 아닌 2R, 2C로 나눈 나머지로 줄인다",
    PERIOD_HALVED "reduces the speed by R - 1 or C - 1, half the period"
        "속력을 주기의 절반인 R - 1, C - 1로 나눈 나머지로 줄인다",
    PERIOD_OF_OTHER_AXIS "reduces the speed by the period of the other axis"
        "가로와 세로의 주기를 바꿔 쓴다",
    SWAPS_LEFT_AND_RIGHT "takes 3 for left and 4 for right" "3을 왼쪽, 4를 오른쪽으로 읽는다",
    TURNING_TAKES_A_STEP "spends a step on turning round" "방향을 바꾸는 데 한 걸음을 쓴다",
    KEEPS_ONLY_SIZE "gives the winner of a cell the speed and heading of the first to arrive"
        "이긴 상어의 크기만 저장하고 속력과 방향은 먼저 온 상어의 것을 쓴다",
    WINNER_GROWS "adds the size of an eaten shark to the winner" "잡아먹은 상어만큼 크기가 커진다",
    WAITS_FOR_A_CATCH "moves the sharks only after a catch" "상어를 잡았을 때만 상어들이 움직인다",
    MOVES_FIRST "moves the sharks before the catch" "낚시보다 상어의 이동을 먼저 처리한다",
}

#[derive(Clone, Copy, PartialEq)]
struct Shark {
    speed: i32,
    heading: Dir,
    size: i32,
}

impl Shark {
    /// As the input would give it.
    fn line(self, Pos(row, col): Pos) -> String {
        let code = 1 + HEADINGS.iter().take_while(|&&dir| dir != self.heading).count();
        format!("{} {} {} {code} {}", row + 1, col + 1, self.speed, self.size)
    }
}

pub struct Sea(Board<Option<Shark>>);

impl Model for Sea {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("sparse", |rng, size| filled(rng, size, 25, 0..=1000)),
        ("slow", |rng, size| filled(rng, size, 60, 0..=3)),
        ("bouncing", |rng, size| filled(rng, size, 50, 1..=8 + size as i32)),
        ("crowded", |rng, size| filled(rng, size, 100, 0..=1000)),
    ];
    const SIZES: &'static [usize] = &[0, 6, 12, 18, 25, 35, 50, 70];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("no-shark", |rng| school(rng, FULL, 0, 0..=0, ANY_WAY)),
        ("widest", |rng| school(rng, Size(2, 100), 200, 0..=1000, ANY_WAY)),
        ("tallest", |rng| school(rng, Size(100, 2), 200, 0..=1000, ANY_WAY)),
        ("one-a-column", |rng| school(rng, FULL, 100, 0..=1000, ANY_WAY)),
        ("fastest", |rng| school(rng, Size(8, 13), 60, 999..=1000, ANY_WAY)),
        ("hard-full", |rng| school(rng, FULL, 10_000, 0..=1000, ANY_WAY)),
        // Five whole periods: none is eaten, and only walking every step is slow.
        ("hard-whole-periods", |rng| school(rng, FULL, 10_000, 990..=990, ANY_WAY)),
        // None is eaten here either, but 99 steps are left after the periods are taken off.
        ("heavy-half-periods", |rng| school(rng, FULL, 10_000, 891..=891, 1..=2)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (ANGLER, "angler", "낚시왕"),
        (Paint::Blue.sign('→').noted(7), "shark of size 7", "크기가 7인 상어"),
        (Paint::Red.sign('→').faint().noted(7), "it has just eaten", "방금 다른 상어를 먹은 상어"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("sea", 2..=100, 2..=100)?;
        let count = form.count("sharks", 0..=size.0 * size.1)?;
        let sharks = form.list("sharks", count, |form, _| {
            let pos = form.line().cell("shark", size, FROM_1)?;
            form.unique(pos, "a cell that has no shark yet")?;
            let speed = form.number("s", 0..=1000)?;
            let heading = form.one_of("d", &[("1", UP), ("2", DOWN), ("3", RIGHT), ("4", LEFT)])?;
            let size = form.number("z", 1..=10_000)?;
            form.unique(size, "a size that no other shark has")?;
            Ok((pos, Shark { speed, heading, size }))
        })?;
        let mut sea = Board::new(size, None);
        sharks.into_iter().for_each(|(pos, shark)| sea[pos] = Some(shark));
        Ok(Self(sea))
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let misread =
            |shark: Shark| Shark { heading: Dir(shark.heading.0, -shark.heading.1), ..shark };
        let mut sea = self.0.map(|cell| run.or(cell, SWAPS_LEFT_AND_RIGHT, cell.map(misread)));
        let (Size(rows, cols), mut total) = (sea.size(), 0);
        let show = |sea: &Board<Option<Shark>>, fights: &[Pos], angler, deed: Words, total| {
            let look = |pos: Pos| match sea.get(pos + UP) {
                None if pos.1 == angler => ANGLER,
                None => Tile::NONE,
                Some(None) => Paint::Blank.plain(),
                Some(Some(Shark { heading, size, .. })) => match fights.contains(&(pos + UP)) {
                    true => Paint::Red.sign(heading.arrow()).faint().noted(size),
                    false => Paint::Blue.sign(heading.arrow()).noted(size),
                },
            };
            run.show(Size(rows + 1, cols), look, |step| {
                let second = angler + 1;
                say!(
                    step,
                    "second {second}: {deed}; {total} caught in all",
                    "{second}초: {deed:#}, 잡은 크기의 합 {total}"
                );
                step.number(|row| (row > 0).then_some(row), |col| Some(col + 1));
                step.value("angler's column", "낚시왕의 열", second);
                step.value("caught", "잡은 크기의 합", total);
                let sharks = sea.positions().filter_map(|pos| Some(sea[pos]?.line(pos)));
                step.rows("sharks (r c s d z)", "상어 (r c s d z)", sharks);
            })
        };
        show(&sea, &[], -1, Words("the start", "시작"), total)?;
        if run.makes(MOVES_FIRST) {
            move_sharks(&mut sea, run);
        }
        for col in 0..cols {
            let caught = (0..rows).find_map(|row| sea[Pos(row, col)].take());
            total += caught.map_or(0, |shark| shark.size);
            let luck = caught.map(|_| Words("a catch", "상어를 잡음"));
            show(&sea, &[], col, luck.unwrap_or(Words("no catch", "잡을 상어 없음")), total)?;
            if caught.is_some() || !run.makes(WAITS_FOR_A_CATCH) {
                let fights = move_sharks(&mut sea, run);
                show(&sea, &fights, col, Words("the sharks swim", "상어 이동"), total)?;
            }
        }
        Ok(format!("{total}\n"))
    }
}

/// Gives the cells in which a shark was eaten.
fn move_sharks(sea: &mut Board<Option<Shark>>, run: &Run) -> Vec<Pos> {
    let mut waiting = std::mem::replace(sea, Board::new(sea.size(), None));
    let mut fights = Vec::new();
    for from in sea.positions() {
        let Some(shark) = waiting[from].take() else { continue };
        let (pos, mut shark) = swim(sea.size(), from, shark, run);
        if let Some(unmoved) = waiting[pos].filter(|_| run.makes(EATS_BEFORE_ALL_MOVE)) {
            if unmoved.size > shark.size {
                continue;
            }
            waiting[pos] = None;
        }
        if let Some(rival) = sea[pos] {
            let size = run.or(rival.size.max(shark.size), WINNER_GROWS, rival.size + shark.size);
            let stays = rival.size > shark.size || run.makes(KEEPS_ONLY_SIZE);
            let winner = Shark { size, ..if stays { rival } else { shark } };
            shark = run.or(winner, LAST_ONE_WINS, shark);
            fights.push(pos);
        }
        sea[pos] = Some(shark);
    }
    fights
}

/// From wall to wall, until the steps run out.
fn swim(Size(rows, cols): Size, mut pos: Pos, shark: Shark, run: &Run) -> (Pos, Shark) {
    let Shark { speed, mut heading, .. } = shark;
    let (length, across) = if heading.1 == 0 { (rows, cols) } else { (cols, rows) };
    let mut steps = match () {
        () if run.makes(PERIOD_TOO_LONG) => speed % (2 * length),
        () if run.makes(PERIOD_HALVED) => speed % (length - 1),
        () if run.makes(PERIOD_OF_OTHER_AXIS) => speed % (2 * (across - 1)),
        () => speed,
    };
    loop {
        let along = if heading.1 == 0 { pos.0 } else { pos.1 };
        let room = if heading.0 + heading.1 < 0 { along } else { length - 1 - along };
        pos = pos + heading * steps.min(room);
        if steps <= room {
            return (pos, run.or(Shark { heading, ..shark }, FORGETS_HEADING, shark));
        }
        steps -= room + run.or(0, TURNING_TAKES_A_STEP, 1);
        heading = -heading;
    }
}

fn filled(rng: &mut Rng, size: usize, percent: i32, speeds: RangeInclusive<i32>) -> Draft {
    let sea = rectangle(rng, size + 5, 2..=60);
    school(rng, sea, sea.0 * sea.1 * percent / 100, speeds, ANY_WAY)
}

fn school(
    rng: &mut Rng,
    sea: Size,
    count: i32,
    speeds: RangeInclusive<i32>,
    headings: RangeInclusive<i32>,
) -> Draft {
    let smallest = rng.edgy(1..=10_001 - count.max(1));
    let mut sharks = Vec::new();
    for (pos, size) in rng.spots(sea, count).into_iter().zip(smallest..) {
        sharks.push((pos, rng.int(speeds.clone()), rng.int(headings.clone()), size));
    }
    rng.shuffle(&mut sharks);
    draft! { "sea" => sea, "sharks" => sharks }
}
