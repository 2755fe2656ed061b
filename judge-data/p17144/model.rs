//! BOJ 17144: 미세먼지 안녕!

use crate::model::*;

const PURIFIER: i32 = -1;

mistakes! {
    SPREADS_IN_PLACE "lets dust spread again in the second in which it arrived"
        "방금 받은 먼지를 같은 초에 다시 퍼뜨린다",
    LOSES_FOUR_SHARES "takes four shares from a cell that has fewer neighbours"
        "이웃이 넷보다 적은 칸에서도 네 몫을 뺀다",
    SPREADS_INTO_PURIFIER "spreads dust into the purifier" "공기청정기 칸으로도 먼지를 퍼뜨린다",
    FIVE_STAYS "spreads only amounts above 5" "양이 정확히 5인 먼지를 퍼뜨리지 않는다",
    BLOWS_DUST_OUT "lets swallowed dust come out on the other side"
        "빨아들인 먼지가 반대쪽으로 다시 나온다",
    KEEPS_FIRST_CELL "does not clear the cell beside the purifier"
        "공기청정기 바로 옆 칸을 0으로 만들지 않는다",
    BLOWS_BACKWARDS "blows the wrong way round" "바람을 반대 방향으로 돌린다",
    BLOWS_FIRST "blows before it spreads" "확산보다 바람을 먼저 처리한다",
    COUNTS_PURIFIER "adds the purifier's two -1 to the total" "공기청정기의 -1 두 개를 합에 더한다",
    ASSUMES_THIRD_ROW "blows as if the purifier were always in rows 3 and 4"
        "공기청정기가 항상 3, 4행에 있다고 가정한다",
}

pub struct Room {
    dust: Board<i32>,
    seconds: i32,
}

impl Model for Room {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::RECTANGLE;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        PATCHES,
        ("brief", |_, _| draft! { "T" => 1..=3 }),
        ("specks", |_, _| draft! { "T" => 1..=40 }.styled(Style::Open)),
    ];
    const SIZES: &'static [usize] = &[0, 8, 16, 25, 40, 60, 80];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("widest", |_| draft! { "room" => Size(6, 50), "T" => 60 }),
        ("tallest", |_| draft! { "room" => Size(50, 6), "T" => 60 }),
        ("most-dust", |_| draft! { "room" => Board::new(Size(50, 50), 1000), "T" => 1 }),
        ("hard-largest", LARGEST.1),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(PURIFIER, 100), "purifier", "공기청정기"),
        (tile(5, 100), "little dust", "미세먼지 조금"),
        (tile(100, 100), "the most at the start", "처음의 최대 양"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("room", 6..=50, 6..=50)?;
        let seconds = form.number("T", 1..=1000)?;
        let expected = "two -1, one above the other in column 1, with two rows above and below";
        let dust = form.numbers("room", size, -1..=1000, &[Own(expected, &place_purifier)])?;
        Ok(Self { dust, seconds })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let mut room = self.dust.clone();
        let top = room.find(PURIFIER).map_or(0, |pos| run.or(pos.0, ASSUMES_THIRD_ROW, 2));
        let total = |room: &Board<i32>| room.cells().iter().filter(|&&dust| dust > 0).sum::<i32>();
        let most = room.cells().iter().copied().fold(1, i32::max);
        let show = |room: &Board<i32>, second, deed| {
            let look = |pos| tile(room[pos], most);
            run.show(room.size(), look, |step| {
                let left = total(room);
                say!(
                    step,
                    "second {second}: {deed}; {left} in all",
                    "{second}초: {deed:#}, 합 {left}"
                );
                step.value("second", "시간", second);
                step.board("room", "방", room);
            })
        };
        show(&room, 0, Words("the start", "시작"))?;
        for second in 1..=self.seconds {
            for is_wind in run.or([false, true], BLOWS_FIRST, [true, false]) {
                if is_wind {
                    blow(&mut room, Pos(top, 0), Dir::left, run);
                    blow(&mut room, Pos(top + 1, 0), Dir::right, run);
                    show(&room, second, Words("the wind blows", "공기청정기 작동"))?;
                } else {
                    room = spread(room, run);
                    show(&room, second, Words("the dust spreads", "미세먼지 확산"))?;
                }
            }
        }
        Ok(format!("{}\n", total(&room) - run.or(0, COUNTS_PURIFIER, 2)))
    }
}

fn spread(room: Board<i32>, run: &Run) -> Board<i32> {
    let mut next = room.clone();
    for pos in room.positions() {
        let amount = run.or(room[pos], SPREADS_IN_PLACE, next[pos]);
        let share = if amount == 5 { run.or(1, FIVE_STAYS, 0) } else { amount / 5 };
        let mut given = 0;
        for near in run.neighbours(room.size(), pos) {
            if room[near] != PURIFIER {
                next[near] += share;
            }
            given += i32::from(room[near] != PURIFIER || run.makes(SPREADS_INTO_PURIFIER));
        }
        next[pos] -= share * run.or(given, LOSES_FOUR_SHARES, 4);
    }
    next
}

/// Moves the dust one cell along the path that leaves `purifier` to the right and `turn`s at walls.
fn blow(room: &mut Board<i32>, purifier: Pos, turn: fn(Dir) -> Dir, run: &Run) {
    let (mut path, mut pos, mut dir) = (Vec::new(), purifier + RIGHT, RIGHT);
    while pos != purifier {
        path.push(pos);
        if room.get(pos + dir).is_none() {
            dir = turn(dir);
        }
        pos = pos + dir;
    }
    if run.makes(BLOWS_BACKWARDS) {
        path.reverse();
    }
    let fresh = run.or(0, BLOWS_DUST_OUT, room[path[path.len() - 1]]);
    let mut carried = run.or(fresh, KEEPS_FIRST_CELL, room[path[0]]);
    for pos in path {
        std::mem::swap(&mut room[pos], &mut carried);
    }
}

/// Keeps the first -1 that stands where the purifier may, and clears all others.
fn place_purifier(room: &mut Board<i32>, rng: &mut Rng) {
    let rows = 2..=room.size().0 - 4;
    let top = rows.clone().find(|&row| room[Pos(row, 0)] == PURIFIER);
    let top = top.unwrap_or_else(|| rng.edgy(rows));
    *room = room.map(|dust| dust.max(0));
    (room[Pos(top, 0)], room[Pos(top + 1, 0)]) = (PURIFIER, PURIFIER);
}

const fn tile(dust: i32, most: i32) -> Tile {
    match dust {
        ..0 => Paint::Red.sign('◎'),
        0 => Paint::Blank.plain(),
        _ => Paint::amount(dust, most),
    }
}
