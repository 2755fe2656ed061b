//! BOJ 7576: 토마토.

use std::collections::VecDeque;

use crate::model::*;

const UNRIPE: i32 = 0;
const EMPTY: i32 = -1;
/// A tomato that ripens on day d becomes `RIPE + d`.
const RIPE: i32 = 1;
const FULL: Size = Size(1000, 1000);
const MAX_CELLS: i32 = 16_000_000;
const STUCK: Tile = Paint::Yellow.sign('!');

mistakes! {
    SWAPS_SIZES "reads the height first and then the width" "세로를 먼저, 가로를 나중에 읽는다",
    ONE_DAY_MORE "counts one day too many" "날짜를 하루 더 센다",
    FIRST_SOURCE_ONLY "starts from the first ripe tomato alone"
        "처음 찾은 익은 토마토 하나에서만 시작한다",
    SOURCES_IN_TURN "searches from each ripe tomato in turn, not from all at once"
        "익은 토마토를 한꺼번에 큐에 넣지 않고 하나씩 따로 탐색한다",
    USES_A_STACK "takes cells from the back of its queue, which makes it a DFS"
        "큐의 뒤에서 꺼내어 DFS가 된다",
    CROSSES_EMPTY "lets ripeness cross empty cells" "빈칸을 건너서도 익힌다",
    EMPTY_IS_UNRIPE "takes an empty cell for a tomato that never ripened"
        "빈칸을 익지 못한 토마토로 본다",
    MISSES_UNRIPE "never looks for tomatoes that stay unripe"
        "끝까지 익지 않은 토마토가 있는지 확인하지 않는다",
    ZERO_IF_NONE_RIPENS "prints 0 whenever nothing ripens"
        "새로 익는 토마토가 없으면 항상 0을 출력한다",
    FAILS_IF_NONE_RIPENS "prints -1 whenever nothing ripens"
        "새로 익는 토마토가 없으면 항상 -1을 출력한다",
    DAYS_IN_16_BITS "keeps the days in 16 bits" "날짜를 16비트 정수에 담는다",
}

pub struct Tomatoes(Board<i32>);

impl Model for Tomatoes {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::RECTANGLE;
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| {
            let few = &[EMPTY, UNRIPE, UNRIPE, UNRIPE, RIPE];
            let cells = rng.pick(&[&[EMPTY, UNRIPE, RIPE][..], few]);
            boxed(Board::build(sides(rng, size), |_| rng.pick(cells)))
        }),
        ("open", |rng, size| {
            let (size, sources) = (sides(rng, size), rng.int(1..=4));
            boxed(sown(rng, &open(size), sources))
        }),
        ("walls", |rng, size| boxed(all_reached(&walls(rng, size)))),
        ("one-walled-in", one_walled_in),
        ("islands", |rng, size| {
            let size = sides(rng, size);
            let tomatoes = noise(rng, size, 45..=60);
            boxed(all_reached(&sown(rng, &tomatoes, 1 + size.0 * size.1 / 12)))
        }),
        ("maze", |rng, size| {
            let (size, sources) = (sides(rng, size), rng.int(1..=3));
            let corridors = maze(rng, size);
            let corridors = dented(rng, corridors, sources);
            let cells = all_reached(&sown(rng, &corridors, sources));
            boxed(any_way(rng, &cells))
        }),
        ("corridor", |rng, size| {
            let pattern = [spiral, snake][rng.below(2)](sides(rng, size));
            let cells = any_way(rng, &from_corner(&pattern));
            boxed(if rng.chance(50) { cells.transposed() } else { cells })
        }),
    ];
    const SIZES: &'static [usize] = &[15, 22, 32, 45];
    const EXTREMES: &'static [Extreme] = &[
        ("widest", |rng| boxed(sown(rng, &open(Size(2, 1000)), 1))),
        ("tallest", |_| boxed(from_corner(&open(Size(1000, 2))).mirrored(3))),
        ("more-days-than-16-bits-hold", |_| boxed(from_corner(&snake(Size(365, 365))))),
        ("corridor-cut-near-its-end", |_| {
            boxed(with(from_corner(&snake(Size(101, 100))), Pos(100, 98), EMPTY))
        }),
        ("all-ripe-but-the-last", |_| {
            boxed(with(Board::new(Size(300, 1000), RIPE), Pos(299, 999), UNRIPE))
        }),
        ("hard-open-one-source", |_| boxed(from_corner(&open(FULL)))),
        ("hard-random-walls", |rng| full_of_noise(rng, 70, 3)),
        ("hard-many-sources", |rng| full_of_noise(rng, 90, 20_000)),
        ("hard-maze", |rng| boxed(from_corner(&maze(rng, FULL)))),
        ("hard-spiral", |_| boxed(from_corner(&spiral(FULL)))),
        ("beyond-one-row", |rng| boxed(sown(rng, &open(Size(1, 1_000_000)), 2))),
        ("beyond-one-column", |rng| boxed(sown(rng, &open(Size(1_000_000, 1)), 2))),
        ("beyond-ten-times-the-cells", |_| boxed(from_corner(&spiral(Size(3163, 3163))))),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(UNRIPE, false), "unripe", "익지 않은 토마토"),
        (tile(RIPE, false), "ripe", "익은 토마토"),
        (tile(RIPE + 3, true), "ripe since day 3 (in a small box)", "3일째에 익음 (작은 상자에서)"),
        (tile(EMPTY, false), "no tomato", "빈칸"),
        (STUCK, "never ripens", "끝내 익지 않음"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let side = || beyond(2..=1000, 1..=MAX_CELLS);
        let size = form.line().size_across("box", side(), side())?;
        form.require(size.area() <= MAX_CELLS as usize, "at most 16,000,000 cells")?;
        form.board("box", size, &[UNRIPE, EMPTY, RIPE], &[]).map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        promise(self.0.cells().iter().any(|&cell| cell != EMPTY), "the box must hold a tomato")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let size @ Size(rows, cols) = self.0.size();
        let mut cells =
            Board::of(run.or(size, SWAPS_SIZES, Size(cols, rows)), self.0.cells().into());
        let days = ripen(&mut cells, run)?;

        let look = |pos| if cells[pos] == UNRIPE { STUCK } else { shown(&cells, pos) };
        let stuck = cells.find(UNRIPE).filter(|_| !run.makes(MISSES_UNRIPE));
        run.show(cells.size(), look, |step| {
            if let Some(first) = stuck {
                let (count, at) = (cells.count(UNRIPE), step.at(first));
                let left = counted(count, "tomato never ripens", "tomatoes never ripen");
                say!(step, "{left}, the first at {at}", "{count}개가 끝내 익지 않음, 첫 칸은 {at}");
            } else {
                let all = counted(days, "day", "days");
                say!(step, "nothing ripens after {all}", "{days}일 뒤로는 더 익지 않음");
            }
            state(step, &cells, days, []);
        })?;
        let answer = match days {
            0 if run.makes(ZERO_IF_NONE_RIPENS) => 0,
            0 if run.makes(FAILS_IF_NONE_RIPENS) => -1,
            _ if stuck.is_some() || (run.makes(EMPTY_IS_UNRIPE) && cells.count(EMPTY) > 0) => -1,
            _ => run.or(days, DAYS_IN_16_BITS, days % 65_536) + run.or(0, ONE_DAY_MORE, 1),
        };
        Ok(format!("{answer}\n"))
    }
}

/// BFS from all the ripe tomatoes at once. It gives the last day on which one ripens.
fn ripen(cells: &mut Board<i32>, run: &Run) -> Result<i32> {
    let (size, mut queue) = (cells.size(), VecDeque::from(cells.all(RIPE)));
    let (mut day, mut ripe) = (0, queue.len());
    queue.truncate(run.or(ripe, FIRST_SOURCE_ONLY, 1));
    let show = |cells: &Board<i32>, day, ripe, front: Option<Pos>, queue: &VecDeque<Pos>| {
        let look = |pos| shown(cells, pos);
        run.show(size, look, |step| {
            say!(step, "day {day}: {ripe} ripe", "{day}일째: 익은 토마토 {ripe}개");
            state(step, cells, day, front.iter().chain(queue).copied());
        })
    };
    show(cells, day, ripe, None, &queue)?;

    let mut waiting = queue.split_off(run.or(ripe, SOURCES_IN_TURN, 0).min(queue.len()));
    loop {
        let next = if run.makes(USES_A_STACK) { queue.pop_back() } else { queue.pop_front() };
        let Some(pos) = next.or_else(|| waiting.pop_front()) else { return Ok(day) };
        run.step()?;
        if cells[pos] > RIPE + day {
            day = cells[pos] - RIPE;
            show(cells, day, ripe, Some(pos), &queue)?;
        }
        for near in run.neighbours(size, pos) {
            if cells[near] == UNRIPE || (cells[near] == EMPTY && run.makes(CROSSES_EMPTY)) {
                cells[near] = cells[pos] + 1;
                queue.push_back(near);
                ripe += 1;
            }
        }
    }
}

fn state(step: &mut Step, cells: &Board<i32>, day: i32, queue: impl IntoIterator<Item = Pos>) {
    step.value("day", "날짜", day);
    step.cells("queue", "큐", queue);
    step.board("box (1 + the day it ripened)", "상자 (익은 날짜 + 1)", cells);
}

/// A number for each day of a large box could not be read, and would swell the page.
fn shown(cells: &Board<i32>, pos: Pos) -> Tile {
    tile(cells[pos], cells.size().area() <= 2_500)
}

const fn tile(cell: i32, dated: bool) -> Tile {
    match cell {
        UNRIPE => Paint::Green.sign('○').faint(),
        EMPTY => Paint::Wall.plain(),
        _ if cell > RIPE && dated => Paint::Red.number((cell - RIPE) as usize),
        _ => Paint::Red.sign('●'),
    }
}

fn boxed(cells: Board<i32>) -> Draft {
    draft! { "box" => cells }
}

fn sides(rng: &mut Rng, size: usize) -> Size {
    rectangle(rng, size, 2..=1000)
}

fn open(size: Size) -> Board<bool> {
    Board::new(size, true)
}

fn unripe(pattern: &Board<bool>) -> Board<i32> {
    pattern.map(|tomato| if tomato { UNRIPE } else { EMPTY })
}

fn with(mut cells: Board<i32>, pos: Pos, cell: i32) -> Board<i32> {
    cells[pos] = cell;
    cells
}

fn from_corner(pattern: &Board<bool>) -> Board<i32> {
    with(unripe(pattern), Pos(0, 0), RIPE)
}

fn sown(rng: &mut Rng, pattern: &Board<bool>, sources: i32) -> Board<i32> {
    (0..sources).fold(unripe(pattern), |cells, _| with(cells, rng.spot(pattern.size()), RIPE))
}

fn walls(rng: &mut Rng, size: usize) -> Board<i32> {
    let (size, sources) = (sides(rng, size), rng.int(1..=4));
    let tomatoes = noise(rng, size, 65..=90);
    sown(rng, &tomatoes, sources)
}

fn full_of_noise(rng: &mut Rng, percent: usize, sources: i32) -> Draft {
    let tomatoes = noise(rng, FULL, percent..=percent);
    boxed(all_reached(&sown(rng, &tomatoes, sources)))
}

fn one_walled_in(rng: &mut Rng, size: usize) -> Draft {
    let cells = walls(rng, size);
    let size = cells.size();
    let lost = Pos(rng.edgy(0..=size.0 - 1), rng.edgy(0..=size.1 - 1));
    let cells = Board::build(size, |pos| if pos.distance(lost) == 1 { EMPTY } else { cells[pos] });
    boxed(with(all_reached(&cells), lost, UNRIPE))
}

/// Takes out what never ripens: an answer of -1 would hide most mistakes.
fn all_reached(cells: &Board<i32>) -> Board<i32> {
    let mut reached = cells.map(|_| false);
    Run::default().flood(&mut reached, &cells.all(RIPE), |_, to| cells[to] == UNRIPE);
    Board::build(cells.size(), |pos| if reached[pos] { cells[pos] } else { EMPTY })
}
