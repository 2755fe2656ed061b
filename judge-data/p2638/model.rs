//! BOJ 2638: 치즈.

use std::ops::RangeInclusive;

use crate::model::*;

const NONE: i32 = 0;
const CHEESE: i32 = 1;
const FULL: Size = Size(100, 100);
const MELTING: Tile = Paint::Red.sign('×');

mistakes! {
    HOLES_ARE_AIR "counts a sealed hole as outside air" "치즈 안의 막힌 구멍도 바깥 공기로 본다",
    ONE_SIDE_IS_ENOUGH "melts cheese that has air on one side" "한 변만 공기에 닿아도 치즈를 녹인다",
    MELTS_IN_PLACE "lets a cell that has just melted expose its neighbour in the same hour"
        "방금 녹은 칸을 같은 시간에 바로 공기로 센다",
    CARRIES_SIDES "does not clear its counts of open sides each hour"
        "공기에 닿은 변의 수를 매시간 초기화하지 않는다",
    HOLES_STAY_SEALED "does not let the air into a hole that has opened"
        "뚫린 구멍에 바깥 공기를 채우지 않는다",
    HOLE_IS_SECOND_SIDE "counts a sealed hole as a side once outside air touches another"
        "한 변이 바깥 공기에 닿으면 막힌 구멍에 닿은 변도 함께 센다",
    EXACTLY_TWO_SIDES "melts only cheese that has air on exactly two sides"
        "정확히 두 변이 공기에 닿은 치즈만 녹인다",
    ONE_HOUR_MORE "counts the hour in which nothing is left to melt"
        "녹일 치즈가 없는 마지막 시간까지 센다",
}

pub struct Cheese(Board<i32>);

impl Model for Cheese {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = &[slips::DIAGONALS, slips::SWAPS_BOUNDS];
    const SHAPES: &'static [Shape] = &[
        ("crumbs", |rng, size| speckled(sides(rng, size), rng, 45..=70)),
        ("holes", |rng, size| speckled(sides(rng, size), rng, 72..=92)),
        ("patches", |rng, size| {
            let size = sides(rng, size);
            sheet(patches(rng, size, &[true, true, false]))
        }),
        ("caves", caves),
        ("rings", |rng, size| {
            let (rings, dents) = (rings(sides(rng, size), rng.int(1..=3)), rng.int(0..=4));
            sheet(dented(rng, rings, dents))
        }),
        ("maze", |rng, size| {
            let size = sides(rng, size);
            let walls = maze(rng, size).map(|corridor| !corridor);
            sheet(any_way(rng, &walls))
        }),
    ];
    const SIZES: &'static [usize] = &[12, 25, 40, 55, 70];
    const EXTREMES: &'static [Extreme] = &[
        ("widest", |rng| speckled(Size(5, 100), rng, 97..=97)),
        ("tallest", |rng| speckled(Size(100, 5), rng, 97..=97)),
        ("largest-with-one-crumb", |_| sheet(Board::build(FULL, |pos| pos == Pos(98, 98)))),
        ("largest-in-crumbs", |rng| speckled(FULL, rng, 50..=50)),
        ("largest-hole", |_| sheet(Board::build(FULL, |pos| FULL.depth(pos) < 3))),
        ("hard-solid", |_| sheet(Board::new(FULL, true))),
        ("hard-random-holes", |rng| speckled(FULL, rng, 90..=90)),
        ("hard-rings", |_| sheet(rings(FULL, 2))),
        ("beyond-one-row", |_| sheet(Board::new(Size(1, 1000), true))),
        ("beyond-one-row-of-cheese", |_| sheet(Board::new(Size(3, 1000), true))),
        ("beyond-two-columns-of-cheese", |_| sheet(Board::new(Size(700, 4), true))),
        ("beyond-ten-times-the-cells", |rng| speckled(Size(317, 317), rng, 75..=75)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(CHEESE, false), "cheese", "치즈"),
        (MELTING, "melting", "녹는 치즈"),
        (tile(NONE, true), "outside air", "바깥 공기"),
        (tile(NONE, false), "sealed hole", "치즈 안의 막힌 공간"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let side = || beyond(5..=100, 1..=2000);
        let size = form.line().size("sheet", side(), side())?;
        form.require(size.area() <= 250_000, "at most 250,000 cells")?;
        form.board("sheet", size, &[NONE, CHEESE], &[Border(NONE)]).map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        promise(self.0.count(CHEESE) > 0, "the sheet must hold some cheese")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut sheet, size) = (self.0.clone(), self.0.size());
        let (mut air, mut open_sides) = (outside_air(&sheet, run), Board::new(size, 0));
        let (mut hour, mut left) = (0, sheet.count(CHEESE));
        loop {
            let look = |pos| tile(sheet[pos], air[pos]);
            let state = |step: &mut Step| {
                let code = |pos| if sheet[pos] == NONE && !air[pos] { 2 } else { sheet[pos] };
                step.sketch("sheet (2 is sealed in)", "모눈종이 (2는 막힌 공간)", size, code);
            };
            run.show(size, look, |step| {
                let sealed = size.0 * size.1 - left - air.count(true);
                say!(
                    step,
                    "hour {hour}: {left} cheese, {sealed} sealed in",
                    "{hour}시간 뒤: 치즈 {left}칸, 막힌 공간 {sealed}칸"
                );
                state(step);
            })?;
            if left == 0 {
                return Ok(lines([hour + run.or(0, ONE_HOUR_MORE, 1)]));
            }

            let mut melts = Board::new(size, false);
            for pos in sheet.all(CHEESE) {
                let is_air = |near: Pos| air[near] || (melts[near] && run.makes(MELTS_IN_PLACE));
                let mut open = count_sides(pos, is_air);
                if open > 0 && run.makes(HOLE_IS_SECOND_SIDE) {
                    open = count_sides(pos, |near| sheet[near] == NONE);
                }
                open_sides[pos] = open + run.or(0, CARRIES_SIDES, open_sides[pos]);
                let enough = open_sides[pos] >= run.or(2, ONE_SIDE_IS_ENOUGH, 1);
                melts[pos] = run.or(enough, EXACTLY_TWO_SIDES, open == 2);
            }
            let melted = melts.all(true);
            promise(!melted.is_empty(), "it does not end")?;
            let (look, count) = (|pos| if melts[pos] { MELTING } else { look(pos) }, melted.len());
            hour += 1;
            run.show(size, look, |step| {
                say!(
                    step,
                    "in hour {hour}: {count} of {left} melting",
                    "{hour}시간째: 치즈 {left}칸 중 {count}칸이 녹음"
                );
                step.cells("melting", "녹는 칸", melted.iter().copied());
                let sides = |pos| if sheet[pos] == CHEESE { open_sides[pos] } else { 0 };
                step.sketch("sides open to the air", "바깥 공기에 닿은 변의 수", size, sides);
                state(step);
            })?;

            melted.iter().for_each(|&pos| (sheet[pos], air[pos]) = (NONE, true));
            left -= count as i32;
            if !run.makes(HOLES_STAY_SEALED) {
                air = outside_air(&sheet, run);
            }
        }
    }
}

fn outside_air(sheet: &Board<i32>, run: &Run) -> Board<bool> {
    let mut air = sheet.map(|cell| cell == NONE && run.makes(HOLES_ARE_AIR));
    run.flood(&mut air, &[Pos(0, 0)], |_, to| sheet[to] == NONE);
    air
}

/// The border holds no cheese, so no side of a cheese cell is off the sheet.
fn count_sides(pos: Pos, is_open: impl Fn(Pos) -> bool) -> usize {
    SIDES.into_iter().filter(|&side| is_open(pos + side)).count()
}

const fn tile(cell: i32, outside: bool) -> Tile {
    match cell {
        CHEESE => Paint::Yellow.plain(),
        _ if outside => Paint::Blank.plain(),
        _ => Paint::Blue.sign('○').faint(),
    }
}

fn sides(rng: &mut Rng, size: usize) -> Size {
    rectangle(rng, size, 5..=100)
}

/// The form clears the border.
fn sheet(cheese: Board<bool>) -> Draft {
    draft! { "sheet" => cheese }
}

fn speckled(size: Size, rng: &mut Rng, percent: RangeInclusive<usize>) -> Draft {
    sheet(noise(rng, size, percent))
}

/// Nested walls of cheese with a gap of one cell between them.
fn rings(size: Size, thickness: i32) -> Board<bool> {
    Board::build(size, |pos| size.depth(pos) % (thickness + 1) != 0)
}

/// Solid cheese with rectangular holes, some with a crumb inside.
fn caves(rng: &mut Rng, size: usize) -> Draft {
    let size @ Size(rows, cols) = sides(rng, size);
    let mut cheese = Board::new(size, true);
    for _ in 0..rng.int(1..=rows.min(cols) / 2) {
        let Pos(top, left) = rng.spot(size);
        let cave =
            Size(rng.int(1..=rows / 2).min(rows - top), rng.int(1..=cols / 2).min(cols - left));
        cave.positions().for_each(|pos| cheese[pos + Dir(top, left)] = rng.chance(8));
    }
    sheet(cheese)
}
