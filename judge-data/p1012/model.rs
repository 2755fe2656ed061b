//! BOJ 1012: 유기농 배추.

use crate::families::regions::{tile, SECOND, UNCOUNTED};
use crate::model::*;

const FULL: Size = Size(50, 50);

mistakes! {
    KEEPS_FIELD "does not clear the field between tests" "테스트마다 밭을 초기화하지 않는다",
    KEEPS_MARKS "does not clear the visited marks between tests" "테스트마다 방문 표시를 초기화하지 않는다",
    KEEPS_COUNT "does not reset the count between tests" "테스트마다 개수를 초기화하지 않는다",
    SWAPS_X_AND_Y "stores a cabbage at [X][Y], but searches the field as [Y][X]"
        "배추는 [X][Y]에 저장하고 밭은 [Y][X]로 탐색한다",
    LOOKS_BACK_ONLY "counts the cabbages that have none at X - 1 or at Y - 1"
        "X - 1 쪽에도 Y - 1 쪽에도 배추가 없는 배추의 수를 센다",
    BOTH_BOUNDS_N "checks X, like Y, against the height N" "X의 범위도 M이 아니라 N으로 검사한다",
    MISSES_LONE_ONES "does not count a cabbage that stands alone" "혼자 있는 배추를 세지 않는다",
}

pub struct Fields(Vec<(Size, Vec<Pos>)>);

impl Model for Fields {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::PLANE;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("half-planted", |rng, size| planted(rng, size, |rng, size| noise(rng, size, 45..=65))),
        ("patches", |rng, size| planted(rng, size, |rng, size| patches(rng, size, &[true, false]))),
        ("maze", |rng, size| planted(rng, size, maze)),
    ];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("chessboard", |rng| tests(1, rng, &chessboard(FULL))),
        ("spiral", |rng| tests(1, rng, &spiral(FULL))),
        ("one-row", |rng| tests(2, rng, &Board::build(Size(1, 50), |pos| pos.1 % 7 != 3))),
        ("one-column", |rng| tests(2, rng, &Board::build(Size(50, 1), |pos| pos.0 % 7 != 3))),
        ("many-tests", |_| draft! { "tests" => 100, "field" => Size(3, 4), "cabbages" => 1..=8 }),
        ("hard-full-fields", |rng| tests(20, rng, &Board::new(FULL, true))),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (UNCOUNTED, "cabbage", "배추"),
        (SECOND, "guarded by worm 2", "2번 지렁이가 지키는 배추"),
    ];
    const ORIGIN: i32 = 0;

    fn input(form: &mut Form) -> Result<Self> {
        let field = |form: &mut Form| {
            let size = form.line().size_across("field", 1..=50, 1..=50)?;
            let count = form.count("cabbages", 1..=size.0 * size.1)?;
            let cabbages = form.list("cabbages", count, |form, _| {
                let cabbage = form.line().cell_across("cabbage", size, FROM_0)?;
                form.unique(cabbage, "a cell that has no cabbage yet").map(|()| cabbage)
            })?;
            Ok((size, cabbages))
        };
        form.tests(unstated(1..=100), field).map(Self)
    }

    fn caps(&self) -> Result<()> {
        let cabbages: usize = self.0.iter().map(|(_, cabbages)| cabbages.len()).sum();
        promise(cabbages <= 50_000, "the tests may hold 50,000 cabbages in all")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut field, mut worm_of) = (Board::new(FULL, false), Board::new(FULL, 0));
        let (mut worms, mut output) = (0, String::new());
        for (test, &(size, ref cabbages)) in (1..).zip(&self.0) {
            field = run.or(Board::new(FULL, false), KEEPS_FIELD, field);
            worm_of = run.or(Board::new(FULL, 0), KEEPS_MARKS, worm_of);
            worms = run.or(0, KEEPS_COUNT, worms);
            for &pos in cabbages {
                field[run.or(pos, SWAPS_X_AND_Y, Pos(pos.1, pos.0))] = true;
            }
            let show = |worm_of: &Board<usize>, worms: usize, start| {
                let look = |pos| tile(field[pos], worm_of[pos]);
                run.show(size, look, |step| {
                    match start {
                        None => say!(step, "test {test}: the field", "테스트 {test}: 처음의 밭"),
                        Some(Pos(y, x)) => say!(
                            step,
                            "test {test}: worm {worms} at X = {x}, Y = {y}",
                            "테스트 {test}: {worms}번 지렁이를 X = {x}, Y = {y}에 놓음"
                        ),
                    }
                    step.value("worms", "지렁이 수", worms);
                    step.marks("field[Y][X] (? has no worm)", "밭[Y][X] (?는 방문 전)", size, look);
                })
            };
            show(&worm_of, worms, None)?;

            let mut seen = Board::build(size, |pos| worm_of[pos] > 0);
            for start in size.positions().filter(|&pos| field[pos]) {
                if run.makes(LOOKS_BACK_ONLY) {
                    seen[start] =
                        [UP, LEFT].iter().any(|&dir| field.get(start + dir) == Some(true));
                }
                if !seen[start] {
                    let width = run.or(size.1, BOTH_BOUNDS_N, size.0);
                    let group = run.flood(&mut seen, &[start], |_, to| to.1 < width && field[to]);
                    worms += usize::from(group.len() > run.or(0, MISSES_LONE_ONES, 1));
                    group.iter().for_each(|&(pos, _)| worm_of[pos] = worms);
                    show(&worm_of, worms, Some(start))?;
                }
            }
            output += &lines([worms]);
        }
        Ok(output)
    }
}

fn planted(rng: &mut Rng, size: usize, pattern: Pattern) -> Draft {
    let size = rectangle(rng, size, 1..=50);
    let mut cabbages = pattern(rng, size);
    cabbages[rng.spot(size)] = true;
    field(rng, &cabbages)
}

fn field(rng: &mut Rng, pattern: &Board<bool>) -> Draft {
    let mut cabbages = pattern.all(true);
    rng.shuffle(&mut cabbages);
    draft! { "field" => pattern.size(), "cabbages" => cabbages }
}

fn tests(count: usize, rng: &mut Rng, pattern: &Board<bool>) -> Draft {
    draft! { "tests" => Vec::from_iter((0..count).map(|_| field(rng, pattern))) }
}
