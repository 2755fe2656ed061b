//! BOJ 20058: 마법사 상어와 파이어스톰.

use std::ops::RangeInclusive;

use crate::model::*;

mistakes! {
    MELTS_IN_PLACE "melts one cell at a time, so that a new 0 affects its neighbours"
        "한 칸씩 바로 녹여서 방금 0이 된 칸이 이웃에 영향을 준다",
    SKIPS_LEVEL_0 "does not melt after a spell of level 0" "L이 0이면 얼음을 녹이지 않는다",
    MOVES_QUARTERS "moves a block's quarters round without turning them"
        "부분 격자의 네 조각을 옮기기만 하고 조각 안은 돌리지 않는다",
    ANTICLOCKWISE "turns the blocks anticlockwise" "반시계 방향으로 돌린다",
    MELTS_WATER "takes 1 from a cell that has no ice" "얼음이 없는 칸도 1 줄인다",
    EDGE_IS_ICY "counts places off the board as icy" "격자 밖을 얼음이 있는 칸으로 센다",
    NEEDS_FOUR "melts a cell with three icy neighbours" "이웃한 얼음이 셋인 칸도 녹인다",
    MELTS_FIRST "melts before it turns" "돌리기 전에 녹인다",
    LUMP_OF_NOTHING "prints 1 for the largest lump when no ice is left"
        "얼음이 없을 때 가장 큰 덩어리를 1로 출력한다",
    LUMP_BY_AMOUNT "prints the size of the lump that has the most ice"
        "칸 수가 아니라 얼음의 양이 가장 많은 덩어리를 고른다",
}

pub struct Firestorm {
    ice: Board<i32>,
    levels: Vec<i32>,
}

impl Model for Firestorm {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::SQUARE;
    const SHAPES: &'static [Shape] = &[
        ("thick", |rng, size| field(rng, scaled(size, 2..=6), 0, 100, 1..=30)),
        ("thin", |rng, size| field(rng, scaled(size, 2..=6), 10, 4, 1..=5)),
        ("floes", |rng, size| field(rng, scaled(size, 2..=6), 45, 100, 1..=12)),
        ("thawing", |rng, size| field(rng, scaled(size, 2..=6), 3, 15, 8..=25)),
        ("long", |rng, size| field(rng, scaled(size, 2..=5), 0, 100, 60..=70 + 3 * size as i32)),
    ];
    const SIZES: &'static [usize] = &[0, 10, 25, 35, 50, 75, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("no-ice", |rng| field(rng, 2, 100, 1, 1..=1)),
        ("all-melts", |rng| field(rng, 3, 0, 9, 1000..=1000)),
        ("one-lump", |_| solid(vec![6])),
        ("winding-lump", |_| {
            let ice = snake(Size(64, 64)).map(|icy| 5 * i32::from(icy));
            draft! { "N" => 6, "ice" => ice, "spells" => vec![0] }
        }),
        ("hard-any-level", |rng| solid((0..1000).map(|_| rng.int(0..=6)).collect())),
        ("hard-small-blocks", |rng| solid((0..1000).map(|_| rng.int(1..=2)).collect())),
        ("hard-large-blocks", |rng| solid((0..1000).map(|_| rng.int(5..=6)).collect())),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::amount(1, 10), "thin ice", "얇은 얼음"),
        (Paint::amount(10, 10), "thick ice", "두꺼운 얼음"),
        (Paint::Green.number(3), "the largest lump, at the end", "마지막에 가장 큰 덩어리"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let power = form.line().number("N", 2..=6)?;
        let count = form.count("spells", 1..=1000)?;
        let ice = form.numbers("ice", Size(1 << power, 1 << power), 0..=100, &[])?;
        let levels = form.line().list("spells", count, |form, _| form.number("L", 0..=power))?;
        Ok(Self { ice, levels })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (total, lump) = self.cast(run)?;
        Ok(lines([total, (lump as i32).max(run.or(0, LUMP_OF_NOTHING, 1))]))
    }

    /// Accepted programs differ on whether a lone cell is a lump.
    fn guarantees(&self) -> Result<()> {
        promise(self.cast(&Run::default())?.1 != 1, "the largest lump must not be a single cell")
    }
}

impl Firestorm {
    /// The ice left, and the size of the largest lump.
    fn cast(&self, run: &Run) -> Result<(i32, usize)> {
        let (mut ice, size) = (self.ice.clone(), self.ice.size());
        let most = ice.cells().iter().copied().max().unwrap_or(1);
        let total = |ice: &Board<i32>| ice.cells().iter().sum::<i32>();
        let show = |ice: &Board<i32>, lump: &[Pos], caption: &dyn Fn(&mut Step)| {
            let look = |pos| match ice[pos] {
                0 => Paint::Blank.plain(),
                amount if lump.contains(&pos) => Paint::Green.number(amount as usize),
                amount => Paint::amount(amount, most.max(1)),
            };
            run.show(size, look, |step| {
                caption(step);
                step.value("total", "얼음의 합", total(ice));
                step.board("ice", "얼음", ice);
            })
        };
        show(&ice, &[], &|step| say!(step, "the start", "시작"))?;
        for (spell, &level) in (1..).zip(&self.levels) {
            for melts in run.or([false, true], MELTS_FIRST, [true, false]) {
                if !melts {
                    ice = turn_blocks(&ice, 1 << level, run);
                    show(&ice, &[], &|step| {
                        say!(
                            step,
                            "spell {spell}: turns, L = {level}",
                            "{spell}번째 마법: 회전, L = {level}"
                        )
                    })?;
                } else if level > 0 || !run.makes(SKIPS_LEVEL_0) {
                    ice = melt(&ice, run);
                    show(&ice, &[], &|step| {
                        say!(step, "spell {spell}: ice melts", "{spell}번째 마법: 얼음이 녹음")
                    })?;
                }
            }
        }
        let lump = largest_lump(&ice, run);
        let cells = lump.len();
        show(&ice, &lump, &|step| {
            say!(step, "cells in the largest lump: {cells}", "가장 큰 덩어리: {cells}칸")
        })?;
        Ok((total(&ice), cells))
    }
}

fn turn_blocks(ice: &Board<i32>, side: i32, run: &Run) -> Board<i32> {
    // What moves as one piece: a cell, unless the quarters are not turned.
    let piece = run.or(1, MOVES_QUARTERS, (side / 2).max(1));
    Board::build(ice.size(), |Pos(row, col)| {
        let (i, j, last) = (row & (side - piece), col & (side - piece), side - piece);
        let from = run.or(Dir(last - j, i), ANTICLOCKWISE, Dir(j, last - i));
        ice[Pos(row - i, col - j) + from]
    })
}

fn melt(ice: &Board<i32>, run: &Run) -> Board<i32> {
    let mut next = ice.clone();
    for pos in ice.positions().filter(|&pos| ice[pos] > 0 || run.makes(MELTS_WATER)) {
        let seen = run.or(ice, MELTS_IN_PLACE, &next);
        let mut icy = run.neighbours(ice.size(), pos).filter(|&near| seen[near] > 0).count();
        if run.makes(EDGE_IS_ICY) {
            icy += SIDES.iter().filter(|&&side| ice.get(pos + side).is_none()).count();
        }
        next[pos] -= i32::from(icy < run.or(3, NEEDS_FOUR, 4));
    }
    next
}

fn largest_lump(ice: &Board<i32>, run: &Run) -> Vec<Pos> {
    let (mut seen, mut lumps) = (ice.map(|amount| amount <= 0), Vec::new());
    for pos in ice.positions() {
        if !seen[pos] {
            let lump = run.flood(&mut seen, &[pos], |_, _| true);
            lumps.push(Vec::from_iter(lump.into_iter().map(|(pos, _)| pos)));
        }
    }
    let weight =
        |lump: &Vec<Pos>| lump.iter().map(|&pos| run.or(1, LUMP_BY_AMOUNT, ice[pos])).sum();
    lumps.into_iter().max_by_key::<i32, _>(weight).unwrap_or_default()
}

/// Amounts up to `most`, but none on `bare` percent of the cells.
fn field(rng: &mut Rng, power: i32, bare: usize, most: i32, spells: RangeInclusive<i32>) -> Draft {
    let amount = |_| if rng.chance(bare) { 0 } else { rng.int(1..=most) };
    let ice = Board::build(Size(1 << power, 1 << power), amount);
    let levels = Vec::from_iter((0..rng.int(spells)).map(|_| rng.int(0..=power)));
    draft! { "N" => power, "ice" => ice, "spells" => levels }
}

fn solid(levels: Vec<i32>) -> Draft {
    draft! { "N" => 6, "ice" => Board::new(Size(64, 64), 100), "spells" => levels }
}
