//! BOJ 2573: 빙산.

use crate::families::regions::{pieces, JOINING};
use crate::model::*;

const WATER: Tile = Paint::Blank.plain();

mistakes! {
    MELTS_IN_PLACE "lets ice that has just gone melt its neighbours in the same year"
        "그해에 녹아 없어진 칸이 같은 해에 이웃을 녹인다",
    GOES_BELOW_ZERO "lets a height go below 0, and then takes only 0 for water"
        "높이가 음수가 된 칸을 바닷물로 세지 않는다",
    YEAR_IF_NO_SPLIT "prints the year, not 0, when all the ice goes without a split"
        "나뉘지 않고 다 녹았을 때 0이 아니라 걸린 햇수를 출력한다",
    OUTER_SEA_ONLY "does not count water that the ice encloses"
        "얼음에 둘러싸인 물은 바닷물로 세지 않는다",
    ONE_A_YEAR "melts 1 a year, however many sides are wet" "물에 닿은 면의 수와 상관없이 1씩 녹인다",
    EXACTLY_TWO "waits for exactly two pieces" "정확히 두 덩어리일 때만 멈춘다",
    YEAR_TOO_EARLY "prints one year too few" "1년 적게 센다",
}

pub struct Iceberg(Board<i32>);

impl Model for Iceberg {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] =
        joined![JOINING, [slips::DIAGONALS, slips::NEVER_UP, slips::NEVER_LEFT]];
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 70..=95), 1)),
        ("solid", |rng, size| any_size(rng, size, |_, size| Board::new(size, true), 1)),
        ("thick", |rng, size| any_size(rng, size, |_, size| Board::new(size, true), 8)),
        ("lakes", |rng, size| any_size(rng, size, |rng, size| noise(rng, size, 88..=96), 7)),
        ("patches", |rng, size| {
            any_size(rng, size, |rng, size| patches(rng, size, &[true, true, true, false]), 6)
        }),
    ];
    const SIZES: &'static [usize] = &[11, 16, 22, 28, 35, 50, 70];
    const EXTREMES: &'static [Extreme] = &[
        ("one-cell", |rng| afloat(rng, &Board::new(Size(1, 1), true), 10)),
        ("widest", |rng| afloat(rng, &Board::new(Size(1, 298), true), 7)),
        ("tallest", |rng| afloat(rng, &Board::new(Size(298, 3), true), 9)),
        ("late-split", |rng| {
            afloat(
                rng,
                &Board::build(Size(60, 121), |pos| pos.1 != 60 || (pos.0 - 30).abs() < 20),
                10,
            )
        }),
        ("hard-block", |rng| afloat(rng, &Board::new(Size(100, 100), true), 10)),
        ("hard-block-in-a-wide-sea", |_| in_a_wide_sea(50)),
        ("beyond-hard-block-in-a-wide-sea", |_| in_a_wide_sea(100)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] =
        &[(WATER, "water", "바닷물"), (Paint::amount(7, 10), "ice of height 7", "높이가 7인 빙산")];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("sea", 3..=300, 3..=300)?;
        form.numbers("sea", size, 0..=10, &[Border(0)]).map(Self)
    }

    fn guarantees(&self) -> Result<()> {
        let ice = self.0.map(|height| height > 0).all(true);
        promise(ice.len() <= 10_000, "the ice may cover 10,000 cells")?;
        promise(pieces(&self.0, &ice, &Run::default()).len() == 1, "the ice must be one piece")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut sea, size) = (self.0.clone(), self.0.size());
        let mut ice = sea.map(|height| height > 0).all(true);
        let mut year = 0;
        loop {
            let count = pieces(&sea, &ice, run).len();
            let look = |pos| if sea[pos] == 0 { WATER } else { Paint::amount(sea[pos], 10) };
            run.show(size, look, |step| {
                let pieces = counted(count, "piece", "pieces");
                say!(step, "year {year}: {pieces}", "{year}년 뒤: {count}덩어리");
                step.board("heights", "높이", &sea);
            })?;
            if count == 0 {
                return Ok(lines([run.or(0, YEAR_IF_NO_SPLIT, year)]));
            } else if run.or(count >= 2, EXACTLY_TWO, count == 2) {
                return Ok(lines([year - run.or(0, YEAR_TOO_EARLY, 1)]));
            }
            let mut wet = sea.map(|height| height == 0 && !run.makes(OUTER_SEA_ONLY));
            if run.makes(OUTER_SEA_ONLY) {
                run.flood(&mut wet, &[Pos(0, 0)], |_, to| sea[to] == 0);
            }
            for &pos in &ice {
                let sides = run.neighbours(size, pos).filter(|&near| wet[near]).count() as i32;
                let height = sea[pos] - run.or(sides, ONE_A_YEAR, sides.min(1));
                sea[pos] = run.or(height.max(0), GOES_BELOW_ZERO, height);
                wet[pos] = sea[pos] == 0 && run.makes(MELTS_IN_PLACE);
            }
            ice.retain(|&pos| sea[pos] > 0);
            year += 1;
        }
    }
}

/// The largest piece of `pattern`, with water round it and heights from `lowest` up.
fn afloat(rng: &mut Rng, pattern: &Board<bool>, lowest: i32) -> Draft {
    let pieces = pieces(&pattern.map(i32::from), &pattern.all(true), &Run::default());
    let mut sea = Board::new(Size(pattern.size().0 + 2, pattern.size().1 + 2), 0);
    for pos in pieces.into_iter().max_by_key(Vec::len).unwrap_or_default() {
        sea[pos + Dir(1, 1)] = rng.int(lowest..=10);
    }
    draft! { "sea" => sea }
}

/// A square of the highest ice, in the middle of the largest sea.
fn in_a_wide_sea(side: i32) -> Draft {
    let sea = Size(300, 300);
    let height = |pos| if sea.depth(pos) >= (sea.0 - side) / 2 { 10 } else { 0 };
    draft! { "sea" => Board::build(sea, height) }
}

fn any_size(rng: &mut Rng, size: usize, pattern: Pattern, lowest: i32) -> Draft {
    let size = rectangle(rng, size, 1..=100);
    let pattern = pattern(rng, size);
    afloat(rng, &pattern, lowest)
}
