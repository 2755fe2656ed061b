//! BOJ 15683: 감시.

use crate::model::*;

const EMPTY: i32 = 0;
const WALL: i32 = 6;
const WATCHED: i32 = 7;
const CAMERAS: [i32; 5] = [1, 2, 3, 4, 5];

/// For types 1 to 5, each setting's picture and directions.
const SETTINGS: [&[(char, &[Dir])]; 5] = [
    &[('↑', &[UP]), ('→', &[RIGHT]), ('↓', &[DOWN]), ('←', &[LEFT])],
    &[('↔', &[LEFT, RIGHT]), ('↕', &[UP, DOWN])],
    &[('└', &[UP, RIGHT]), ('┌', &[RIGHT, DOWN]), ('┐', &[DOWN, LEFT]), ('┘', &[LEFT, UP])],
    &[
        ('┬', &[RIGHT, DOWN, LEFT]),
        ('┤', &[UP, DOWN, LEFT]),
        ('┴', &[UP, RIGHT, LEFT]),
        ('├', &[UP, RIGHT, DOWN]),
    ],
    &[('┼', &SIDES)],
];

mistakes! {
    STOPS_AT_CAMERA "stops a line of sight at another camera" "시선이 다른 CCTV에서 멈춘다",
    STOPS_AT_WATCHED "stops a line of sight at a cell that is already watched"
        "시선이 이미 감시되는 칸에서 멈춘다",
    CLEARS_SHARED_CELLS "clears cells that an earlier camera still sees when it backtracks"
        "되돌릴 때 앞선 CCTV가 보고 있는 칸까지 지운다",
    NEVER_CLEARS "does not clear one setting's cells before it tries the next"
        "다음 방향을 시도하기 전에 감시 표시를 지우지 않는다",
    MISSES_TYPE_3_SETTING "never turns a type 3 camera to look left and up"
        "3번 CCTV가 왼쪽과 위를 보는 경우를 빠뜨린다",
    MISSES_TYPE_4_SETTING "never turns a type 4 camera to look up, right and down"
        "4번 CCTV가 위, 오른쪽, 아래를 보는 경우를 빠뜨린다",
    SEES_THROUGH_WALLS "sees through walls" "벽 너머까지 본다",
    COUNTS_CAMERAS "counts the cameras' cells as blind spots" "CCTV가 있는 칸도 사각 지대로 센다",
    IS_GREEDY "turns each camera in turn to where it sees most" "CCTV마다 당장 가장 많이 보는 방향을 고른다",
    NEEDS_A_CAMERA "prints 0 when there is no camera" "CCTV가 없으면 0을 출력한다",
}

pub struct Office(Board<i32>);

/// A camera's place and one of its settings.
type Aim = (Pos, (char, &'static [Dir]));

impl Model for Office {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("mixed", |rng, size| furnished(rng, size, &CAMERAS)),
        ("one-way", |rng, size| furnished(rng, size, &[1, 1, 2])),
        ("corners", |rng, size| furnished(rng, size, &[3, 3, 2])),
        ("three-ways", |rng, size| furnished(rng, size, &[4, 4, 1])),
    ];
    const SIZES: &'static [usize] = &[15, 30, 45, 55, 65, 75, 85, 95, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("one-empty-cell", |_| draft! { "office" => Board::new(Size(1, 1), EMPTY) }),
        ("one-camera", |_| draft! { "office" => Board::new(Size(1, 1), 5) }),
        ("only-walls", |_| draft! { "office" => Board::new(Size(2, 3), WALL) }),
        ("only-cameras", |_| draft! { "office" => Board::new(Size(2, 4), 2) }),
        ("no-camera", |_| draft! { "office" => Board::new(Size(8, 8), EMPTY) }),
        ("one-row", |_| draft! { "office" => Board::of(Size(1, 8), vec![0, 6, 0, 0, 0, 1, 1, 0]) }),
        (
            "one-column",
            |_| draft! { "office" => Board::of(Size(8, 1), vec![0, 0, 3, 0, 0, 0, 0, 0]) },
        ),
        ("longest-views", |_| {
            let camera = |pos| if pos == Pos(0, 0) || pos == Pos(7, 7) { 5 } else { EMPTY };
            draft! { "office" => Board::build(Size(8, 8), camera) }
        }),
        ("hard-three-ways", |rng| draft! { "office" => scattered(rng, Size(8, 8), 3, 8, &[4]) }),
        ("hard-mixed", |rng| draft! { "office" => scattered(rng, Size(8, 8), 3, 8, &[1, 3, 4]) }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(3), "a camera's type", "CCTV의 종류"),
        (Paint::Blue.sign('└'), "the ways that it looks", "CCTV가 보는 방향"),
        (tile(WATCHED), "watched", "감시되는 칸"),
        (tile(EMPTY), "blind spot", "사각 지대"),
        (tile(WALL), "wall", "벽"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("office", 1..=8, 1..=8)?;
        let cells = [EMPTY, WALL, 1, 2, 3, 4, 5];
        form.board("office", size, &cells, &[Count(&CAMERAS, 0..=8)]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let cameras =
            Vec::from_iter(self.0.positions().filter(|&pos| CAMERAS.contains(&self.0[pos])));
        let (blind, plan) = best_plan(&mut self.0.clone(), &cameras, run);

        let mut office = self.0.clone();
        for set in (0..=plan.len()).map(|count| &plan[..count]) {
            if let Some(&aim) = set.last() {
                mark(&mut office, aim, WATCHED, run);
            }
            let look = |pos| match set.iter().find(|aim| aim.0 == pos) {
                Some(&(_, (picture, _))) => Paint::Blue.sign(picture),
                None => tile(office[pos]),
            };
            run.show(office.size(), look, |step| {
                let (count, all) = (set.len(), cameras.len());
                say!(
                    step,
                    "the best plan: {count} of {all} turned",
                    "최적의 배치: {all}대 중 {count}대의 방향을 정함"
                );
                let arrows = |dirs: &[Dir]| String::from_iter(dirs.iter().map(|dir| dir.arrow()));
                let aim = |&(pos, (_, dirs)): &Aim| format!("{} {}", step.at(pos), arrows(dirs));
                let aims = Vec::from_iter(set.iter().map(aim));
                step.rows("cameras", "CCTV의 방향", aims);
                step.value("blind spots", "사각 지대", office.count(EMPTY));
                step.board("office (7 is watched)", "사무실 (7은 감시되는 칸)", &office);
            })?;
        }
        let blind = blind + run.or(0, COUNTS_CAMERAS, cameras.len() as i32);
        let is_lost = cameras.is_empty() && run.makes(NEEDS_A_CAMERA);
        Ok(lines([if is_lost { 0 } else { blind }]))
    }
}

/// The fewest blind spots that these `cameras` can leave, and how. Each setting is tried on a copy,
/// so only a mistake changes `office`.
fn best_plan(office: &mut Board<i32>, cameras: &[Pos], run: &Run) -> (i32, Vec<Aim>) {
    let Some((&camera, rest)) = cameras.split_first() else {
        return (office.count(EMPTY), Vec::new());
    };
    let lost = run.or(' ', MISSES_TYPE_3_SETTING, '┘');
    let lost = run.or(lost, MISSES_TYPE_4_SETTING, '├');
    let settings = SETTINGS[office[camera] as usize - 1].iter().filter(|setting| setting.0 != lost);
    let mut aims = Vec::from_iter(settings.map(|&setting| (camera, setting)));
    if run.makes(IS_GREEDY) {
        aims.sort_by_key(|&aim| watched(office, aim, run).count(EMPTY));
        aims.truncate(1);
    }
    let mut best = (i32::MAX, Vec::new());
    for aim in aims {
        let mut trial = watched(office, aim, run);
        let (blind, plan) = best_plan(&mut trial, rest, run);
        if blind < best.0 {
            best = (blind, [&[aim], &plan[..]].concat());
        }
        if run.makes(CLEARS_SHARED_CELLS) {
            mark(&mut trial, aim, EMPTY, run);
        }
        if run.makes(CLEARS_SHARED_CELLS) || run.makes(NEVER_CLEARS) {
            *office = trial;
        }
    }
    best
}

fn watched(office: &Board<i32>, aim: Aim, run: &Run) -> Board<i32> {
    let mut office = office.clone();
    mark(&mut office, aim, WATCHED, run);
    office
}

/// Writes `value` on the floor that a camera sees.
fn mark(office: &mut Board<i32>, (camera, (_, dirs)): Aim, value: i32, run: &Run) {
    for &dir in dirs {
        let mut pos = camera + dir;
        while let Some(cell) = office.get(pos) {
            match cell {
                WALL if !run.makes(SEES_THROUGH_WALLS) => break,
                WATCHED if run.makes(STOPS_AT_WATCHED) => break,
                1..=5 if run.makes(STOPS_AT_CAMERA) => break,
                EMPTY | WATCHED => office[pos] = value,
                _ => {}
            }
            pos = pos + dir;
        }
    }
}

const fn tile(cell: i32) -> Tile {
    match cell {
        EMPTY => Paint::Blank.plain(),
        WALL => Paint::Wall.plain(),
        WATCHED => Paint::Yellow.sign('•').faint(),
        _ => Paint::Blue.number(cell as usize),
    }
}

fn scattered(rng: &mut Rng, size: Size, walls: i32, cameras: i32, types: &[i32]) -> Board<i32> {
    let mut office = Board::new(size, EMPTY);
    for (index, pos) in (0..).zip(rng.spots(size, cameras + walls)) {
        office[pos] = if index < cameras { rng.pick(types) } else { WALL };
    }
    office
}

/// Too few cameras to see everything, so that each one's setting counts.
fn furnished(rng: &mut Rng, size: usize, types: &[i32]) -> Draft {
    let size = rectangle(rng, size, 3..=8);
    let area = size.area() as i32;
    let (walls, cameras) = (rng.int(0..=area / 5), rng.int(2..=(area / 6).clamp(2, 7)));
    draft! { "office" => scattered(rng, size, walls, cameras, types) }
}
