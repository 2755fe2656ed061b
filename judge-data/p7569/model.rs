//! BOJ 7569: 토마토, in three dimensions.

use crate::model::*;

const UNRIPE: i32 = 0;
const EMPTY: i32 = -1;
const RIPE: i32 = 1;
const FULL: Size = Size(100, 100);

mistakes! {
    ONLY_UPWARDS "never ripens the tray below" "아래 상자로는 퍼뜨리지 않는다",
    ONLY_DOWNWARDS "never ripens the tray above" "위 상자로는 퍼뜨리지 않는다",
    TRAYS_WRAP "lets tray -1 wrap round to the top tray" "-1번 상자가 맨 위 상자를 가리킨다",
    ROWS_JOIN_TRAYS "joins a tray's last row to the first row of the next"
        "한 상자의 마지막 행을 다음 상자의 첫 행과 이웃으로 본다",
    FIRST_SOURCE_ONLY "starts from the first ripe tomato alone" "처음 찾은 익은 토마토 하나에서만 시작한다",
    CROSSES_EMPTY "lets ripeness cross empty cells" "빈칸을 건너서도 익힌다",
    ONE_DAY_MORE "counts one day too many" "날짜를 하루 더 센다",
    EMPTY_IS_UNRIPE "takes an empty cell for a tomato that never ripened" "빈칸을 익지 못한 토마토로 본다",
    CHECKS_FIRST_TRAY "looks for unripe tomatoes in the bottom tray alone"
        "안 익은 토마토를 맨 아래 상자에서만 찾는다",
    ZERO_IF_NONE_RIPENS "prints 0 whenever nothing ripens" "새로 익는 토마토가 없으면 항상 0을 출력한다",
    DAYS_IN_16_BITS "keeps the days in 16 bits" "날짜를 16비트 정수에 담는다",
}

pub struct Stack(Vec<Board<i32>>);

impl Model for Stack {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::RECTANGLE;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("open", |rng, size| any_size(rng, size, 100, false)),
        ("walls", |rng, size| any_size(rng, size, 70, true)),
        ("tunnels", |rng, size| any_size(rng, size, 45, true)),
        ("some-walled-in", |rng, size| any_size(rng, size, 75, false)),
    ];
    const SIZES: &'static [usize] = &[6, 11, 16, 22, 35, 55];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("all-ripe", |_| {
            stack(3, |_| Board::build(Size(2, 3), |pos| [RIPE, EMPTY][pos.0 as usize]))
        }),
        ("none-ripe", |_| stack(2, |_| Board::new(Size(3, 2), UNRIPE))),
        ("widest", |rng| sown(rng, Size(2, 100), 1, 100, 1, false)),
        ("longest", |rng| sown(rng, Size(100, 2), 2, 100, 1, false)),
        ("highest", |rng| sown(rng, Size(2, 2), 100, 100, 1, false)),
        ("hard-open-one-source", |rng| sown(rng, FULL, 100, 100, 1, false)),
        ("hard-random-walls", |rng| sown(rng, FULL, 100, 70, 20, true)),
        ("hard-all-ripe", |_| stack(100, |_| Board::new(FULL, RIPE))),
        ("hard-corridor", |_| stack(100, corridor)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(UNRIPE), "unripe", "익지 않은 토마토"),
        (tile(RIPE), "ripe", "익은 토마토"),
        (tile(EMPTY), "no tomato", "빈칸"),
        (Paint::Blue.number(1), "tray 1, the bottom one", "1층 (맨 아래 상자)"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size_across("tray", 2..=100, 2..=100)?;
        let count = form.count("trays", 1..=100)?;
        let cells = [UNRIPE, EMPTY, RIPE];
        form.list("trays", count, |form, _| form.board("tray", size, &cells, &[])).map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        let holds_one = |tray: &Board<i32>| tray.cells().iter().any(|&cell| cell != EMPTY);
        promise(self.0.iter().any(holds_one), "the stack must hold a tomato")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let mut trays = self.0.clone();
        let days = ripen(&mut trays, run)?;
        let is_left = |&cell: &i32| cell == UNRIPE || (cell == EMPTY && run.makes(EMPTY_IS_UNRIPE));
        let checked = &trays[..run.or(trays.len(), CHECKS_FIRST_TRAY, 1)];
        let answer = match days {
            0 if run.makes(ZERO_IF_NONE_RIPENS) => 0,
            _ if checked.iter().flat_map(Board::cells).any(is_left) => -1,
            _ => run.or(days, DAYS_IN_16_BITS, days % 65_536) + run.or(0, ONE_DAY_MORE, 1),
        };
        Ok(format!("{answer}\n"))
    }
}

/// BFS, a day at a time. It gives the days on which something ripens.
fn ripen(trays: &mut [Board<i32>], run: &Run) -> Result<i32> {
    let (size @ Size(rows, cols), height) = (trays[0].size(), trays.len() as i32);
    let ripe =
        |level: i32| trays[level as usize].all(RIPE).into_iter().map(move |pos| (level, pos));
    let mut today = Vec::from_iter((0..height).flat_map(ripe));
    today.truncate(run.or(usize::MAX, FIRST_SOURCE_ONLY, 1));
    let (mut day, mut total) = (0, 0);
    // The replay lays the trays out like words on a page, each under its number.
    let across = height.isqrt().max(height.min(3));
    let page = Size((height + across - 1) / across * (rows + 1), across * (cols + 1) - 1);
    while day == 0 || !today.is_empty() {
        total += today.len();
        let look = |Pos(row, col)| {
            let level = (row / (rows + 1) * across + col / (cols + 1)) as usize;
            match (trays.get(level), Pos(row % (rows + 1) - 1, col % (cols + 1))) {
                (Some(_), Pos(-1, 0)) => Paint::Blue.number(level + 1),
                (tray, pos) => tray.and_then(|tray| tray.get(pos)).map_or(Tile::NONE, tile),
            }
        };
        run.show(page, look, |step| {
            say!(step, "day {day}: {total} ripe", "{day}일째: 익은 토마토 {total}개");
            let within = |side: i32| move |at| Some(at % (side + 1)).filter(|&number| number > 0);
            step.number(within(rows), |col| within(cols)(col + 1));
            step.value("day", "날짜", day);
            let cell = |&(level, Pos(row, col)): &(i32, Pos)| {
                format!("({}, {}, {})", level + 1, row + 1, col + 1)
            };
            step.list("queue (tray, row, column)", "큐 (층, 행, 열)", today.iter().map(cell));
            let lines =
                trays.iter().flat_map(Board::rows).map(|row| spaced(row).trim_end().to_owned());
            step.rows("trays, as in the input", "상자 (입력과 같은 순서)", lines);
        })?;
        for (level, pos) in std::mem::take(&mut today) {
            let below = run.or(level - 1, TRAYS_WRAP, (level + height - 1) % height);
            let stacked = [run.or(below, ONLY_UPWARDS, -1), run.or(level + 1, ONLY_DOWNWARDS, -1)];
            let joined = (run.makes(ROWS_JOIN_TRAYS) && pos.0 == rows - 1).then_some(level + 1);
            let beside = run.neighbours(size, pos).map(|near| (level, near));
            let others = stacked.map(|level| (level, pos)).into_iter();
            for (level, near) in beside.chain(others).chain(joined.map(|up| (up, Pos(0, pos.1)))) {
                let Some(tray) = trays.get_mut(level as usize) else { continue };
                if tray[near] == UNRIPE || (tray[near] == EMPTY && run.makes(CROSSES_EMPTY)) {
                    tray[near] = RIPE;
                    today.push((level, near));
                }
            }
        }
        day += 1;
    }
    Ok(day - 1)
}

const fn tile(cell: i32) -> Tile {
    match cell {
        UNRIPE => Paint::Green.sign('○').faint(),
        RIPE => Paint::Red.sign('●'),
        _ => Paint::Wall.plain(),
    }
}

fn stack(height: usize, tray: impl FnMut(usize) -> Board<i32>) -> Draft {
    let trays = Vec::from_iter((0..height).map(tray));
    draft! { "tray" => trays[0].size(), "trays" => trays }
}

fn any_size(rng: &mut Rng, size: usize, percent: usize, all_reached: bool) -> Draft {
    let (tray, height) = (rectangle(rng, size, 2..=100), rng.int(1..=scaled(size, 2..=100)));
    let sources = rng.within(1..=3);
    sown(rng, tray, height as usize, percent, sources, all_reached)
}

/// Tomatoes in `percent` of the cells. With `all_reached`, those that would never ripen are taken
/// out: an answer of -1 hides most mistakes.
fn sown(
    rng: &mut Rng,
    size: Size,
    height: usize,
    percent: usize,
    sources: usize,
    all_reached: bool,
) -> Draft {
    let tray =
        |_| noise(rng, size, percent..=percent).map(|full| if full { UNRIPE } else { EMPTY });
    let mut trays = Vec::from_iter((0..height).map(tray));
    for _ in 0..sources {
        let (level, pos) = (rng.below(height), rng.spot(size));
        trays[level][pos] = RIPE;
    }
    let mut later = trays.clone();
    let prunes = all_reached && ripen(&mut later, &Run::default()).is_ok();
    let is_lost = |level: usize, pos| prunes && later[level][pos] == UNRIPE;
    stack(height, |level| {
        Board::build(size, |pos| if is_lost(level, pos) { EMPTY } else { trays[level][pos] })
    })
}

/// One tray of a corridor that snakes through every other tray, and climbs at its ends.
fn corridor(level: usize) -> Board<i32> {
    let (winding, ends) = (snake(FULL), [Pos(99, 0), Pos(0, 0)]);
    Board::build(FULL, |pos| match level {
        0 if pos == ends[1] => RIPE,
        _ if level.is_multiple_of(2) && winding[pos] => UNRIPE,
        _ if level % 2 == 1 && pos == ends[level / 2 % 2] => UNRIPE,
        _ => EMPTY,
    })
}
