//! BOJ 2468: 안전 영역.

use crate::model::*;

const FULL: Size = Size(100, 100);
const WATER: Tile = Paint::Blue.sign('~').faint();

mistakes! {
    SKIPS_NO_RAIN "leaves out the level at which nothing is flooded" "아무 곳도 잠기지 않는 경우를 빠뜨린다",
    LEVELS_UP_TO_N "tries the levels only up to N" "물의 높이를 N까지만 시도한다",
    LEVELS_1_TO_9 "tries only the levels from 1 to 9" "물의 높이를 1부터 9까지만 시도한다",
    COUNTS_FROM_1 "tries the levels from 1, and starts the count of each at 1"
        "물의 높이를 1부터 시도하면서 높이마다 개수를 1부터 센다",
    SKIPS_LEVEL_99 "stops before the water reaches 99" "물의 높이 99를 시도하지 않는다",
    KEEPS_MARKS "does not clear the visited marks between levels" "높이마다 방문 표시를 초기화하지 않는다",
    KEEPS_COUNT "does not reset the count between levels" "높이마다 개수를 초기화하지 않는다",
    STOPS_AT_FIRST_DROP "stops as soon as the count falls" "개수가 처음 줄어들 때 멈춘다",
    PRINTS_LEVEL "prints the best level, not the count" "개수가 아니라 그때의 물 높이를 출력한다",
}

pub struct Land(Board<i32>);

impl Model for Land {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::SQUARE;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        PATCHES,
        ("low", |rng, size| hills(rng, square(size, 2..=100), 1, 4)),
        ("high", |rng, size| hills(rng, square(size, 2..=100), 97, 100)),
    ];
    const SIZES: &'static [usize] = &[6, 11, 16, 22, 30, 45, 65];
    const EXTREMES: &'static [Extreme] = &[
        ("flat-at-1", |rng| hills(rng, Size(2, 2), 1, 1)),
        ("flat-at-100", |rng| hills(rng, Size(3, 3), 100, 100)),
        (
            "best-at-level-1",
            |_| draft! { "land" => chessboard(Size(3, 3)).map(|up| 1 + i32::from(up)) },
        ),
        (
            "best-at-level-99",
            |_| draft! { "land" => chessboard(Size(4, 4)).map(|up| 99 + i32::from(up)) },
        ),
        ("most-areas", |_| draft! { "land" => chessboard(FULL).map(|up| 1 + i32::from(up)) }),
        ("hard-random", |rng| hills(rng, FULL, 1, 100)),
        ("hard-plateau", |rng| {
            let mut land = Board::new(FULL, 100);
            (1..).zip(rng.spots(FULL, 99)).for_each(|(height, pos)| land[pos] = height);
            draft! { "land" => land }
        }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (WATER, "flooded", "물에 잠긴 칸"),
        (Paint::Green.number(7).noted(2), "height 7, in safe area 2", "높이 7, 2번 안전 영역"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("land", 2..=100)?;
        form.numbers("land", size, 1..=100, &[]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let Self(land) = self;
        let top = land.cells().iter().copied().max().unwrap_or_default();
        let rains =
            run.makes(SKIPS_NO_RAIN) || run.makes(LEVELS_1_TO_9) || run.makes(COUNTS_FROM_1);
        let last = run.or(top, LEVELS_UP_TO_N, land.size().0);
        let last = run.or(last, LEVELS_1_TO_9, 9);
        let last = run.or(last, SKIPS_LEVEL_99, last.min(98));
        let (mut seen, mut areas) = (land.map(|_| false), 0);
        let (mut most, mut best_level) = (0, 0);
        for level in i32::from(rains)..=last {
            seen = run.or(land.map(|_| false), KEEPS_MARKS, seen);
            areas = run.or(0, KEEPS_COUNT, areas);
            areas += run.or(0, COUNTS_FROM_1, 1);
            let mut area_of = land.map(|_| 0);
            for start in land.positions() {
                if land[start] > level && !seen[start] {
                    areas += 1;
                    let area = run.flood(&mut seen, &[start], |_, to| land[to] > level);
                    area.iter().for_each(|&(pos, _)| area_of[pos] = areas);
                }
            }
            let dry = |pos| Paint::Green.number(land[pos] as usize).noted(area_of[pos]);
            let look = |pos| if land[pos] > level { dry(pos) } else { WATER };
            run.show(land.size(), look, |step| {
                let count = counted(areas, "safe area", "safe areas");
                say!(step, "water at {level}: {count}", "수위 {level}: 안전 영역 {areas}개");
                step.value("most so far", "지금까지의 최댓값", most.max(areas));
                let area = |pos| Paint::Green.number(area_of[pos] as usize);
                let area = |pos| if land[pos] > level { area(pos) } else { WATER };
                step.marks("areas (~ is flooded)", "영역 번호 (~는 잠긴 칸)", land.size(), area);
            })?;
            if areas > most {
                (most, best_level) = (areas, level);
            } else if areas < most && run.makes(STOPS_AT_FIRST_DROP) {
                break;
            }
        }
        Ok(lines([run.or(most, PRINTS_LEVEL, best_level)]))
    }
}

fn hills(rng: &mut Rng, size: Size, lowest: i32, highest: i32) -> Draft {
    draft! { "land" => Board::build(size, |_| rng.int(lowest..=highest)) }
}
