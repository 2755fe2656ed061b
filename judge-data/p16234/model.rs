//! BOJ 16234: 인구 이동.

use std::ops::RangeInclusive;

use crate::model::*;

const MOST_DAYS: usize = 2000;
const FULL: Size = Size(50, 50);

mistakes! {
    COUNTS_UNIONS "counts unions instead of days" "날이 아니라 연합의 수를 센다",
    COUNTS_QUIET_DAY "counts the last day, on which nobody moves" "이동이 없는 마지막 날까지 센다",
    EXCLUDES_L "keeps a border closed at a difference of exactly L"
        "인구 차이가 정확히 L이면 국경을 열지 않는다",
    EXCLUDES_R "keeps a border closed at a difference of exactly R"
        "인구 차이가 정확히 R이면 국경을 열지 않는다",
    NO_ABSOLUTE_VALUE "forgets the absolute value of the difference"
        "인구 차이의 절댓값을 구하지 않는다",
    CLOSED_BORDER_SHUTS_OUT "marks a country as visited even if that border to it is closed"
        "국경이 닫혀 있어도 그 나라를 방문한 것으로 표시한다",
    COMPARES_WITH_FIRST "compares each country with the first of the union, not its neighbour"
        "이웃한 나라가 아니라 연합의 첫 나라와 인구를 비교한다",
    ONE_UNION_A_DAY "ends the day after the first union" "하루에 연합 하나만 처리한다",
    ROUNDS_AVERAGE "rounds the average to the nearest" "평균을 버림하지 않고 반올림한다",
    TOTAL_IN_16_BITS "keeps a union's total in 16 bits" "연합의 인구 합을 16비트 정수에 담는다",
    STOPS_A_DAY_SHORT "stops at day 1,999" "1,999일째에서 멈춘다",
}

pub struct Countries {
    people: Board<i32>,
    /// The least and the greatest difference that opens a border.
    gaps: (i32, i32),
}

impl Model for Countries {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = slips::SQUARE;
    const SHAPES: &'static [Shape] = &[
        ("noise", |rng, size| {
            let low = rng.int(1..=50);
            speckled(sides(size), (low, rng.int(low..=100)), rng, 0..=100)
        }),
        ("slow-mixing", |rng, size| {
            speckled(sides(size), (rng.int(1..=4), rng.int(15..=35)), rng, 0..=100)
        }),
        ("small-numbers", |rng, size| {
            let low = rng.int(1..=3);
            let high = rng.int(low..=low + 2);
            speckled(sides(size), (low, high), rng, 0..=3 * high)
        }),
        ("crowded", |rng, size| {
            speckled(sides(size), (rng.int(1..=3), rng.int(4..=9)), rng, 80..=100)
        }),
        ("round-numbers", |rng, size| {
            let gaps = rng.pick(&[(25, 25), (25, 50), (10, 25), (25, 100), (50, 100), (12, 50)]);
            map(gaps, Board::build(sides(size), |_| 25 * rng.int(0..=4)))
        }),
        ("slope", |rng, size| {
            let (size, rough) = (sides(size), rng.int(3..=12));
            let gaps = (rng.int(1..=3), rng.int(3..=rough));
            let at = |Pos(row, col)| (row + col) * 44 / size.0 + rng.int(0..=2 * rough - 1);
            let slope = Board::build(size, at).map(|people| people.min(100));
            map(gaps, any_way(rng, &slope))
        }),
    ];
    const SIZES: &'static [usize] = &[6, 12, 22, 40, 70];
    const EXTREMES: &'static [Extreme] = &[
        ("largest-and-still", |_| map((1, 100), Board::new(FULL, 100))),
        ("largest-with-one-open-border", |_| {
            let mut people = Board::new(FULL, 1);
            (people[Pos(49, 48)], people[Pos(49, 49)]) = (0, 100);
            map((100, 100), people)
        }),
        // A total that wrapped or was cut short would leave the corner's border closed on day 2.
        ("largest-total", |_| {
            let mut people = Board::build(FULL, |Pos(row, col)| 99 + (row + col) % 2);
            (people[Pos(49, 49)], people[Pos(49, 48)], people[Pos(48, 49)]) = (97, 100, 100);
            map((1, 2), people)
        }),
        ("largest-noise", |rng| speckled(FULL, (10, 40), rng, 0..=100)),
        ("beyond-ten-times-the-cells", |rng| speckled(Size(159, 159), (8, 40), rng, 0..=100)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (tile(0), "nobody", "0명"),
        (tile(50), "50 people", "50명"),
        (tile(100), "100 people", "100명"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("map", beyond(1..=50, 1..=200))?;
        // With L = 0, equal neighbours would keep their border open for ever.
        let low = form.number("L", beyond(1..=100, 1..=1000))?;
        let high = form.number("R", beyond(low..=100, low..=1000))?;
        let people = form.numbers("map", size, beyond(0..=100, 0..=1000), &[])?;
        Ok(Self { people, gaps: (low, high) })
    }

    fn guarantees(&self) -> Result<()> {
        let days = self.days(&Run::default())?;
        promise(days <= MOST_DAYS, format_args!("the answer must be at most 2,000, not {days}"))
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let days = self.days(run)? + run.or(0, COUNTS_QUIET_DAY, 1);
        Ok(lines([run.or(days, STOPS_A_DAY_SHORT, days.min(MOST_DAYS - 1))]))
    }

    /// Fewer people everywhere, with the same differences or with half of them.
    fn simpler(&self) -> Vec<Draft> {
        let (least, (low, high)) = (self.people.cells().iter().min().unwrap_or(&0), self.gaps);
        let halved = map(((low + 1) / 2, (high + 1) / 2), self.people.map(|people| people / 2));
        vec![map(self.gaps, self.people.map(|people| people - least)), halved]
    }
}

impl Countries {
    fn days(&self, run: &Run) -> Result<usize> {
        let (mut people, (low, high)) = (self.people.clone(), self.gaps);
        let show = |people: &Board<i32>, day, unions: &[Vec<Pos>]| {
            run.show(
                people.size(),
                |pos| tile(people[pos]),
                |step| {
                    let (count, all) = (unions.len(), counted(unions.len(), "union", "unions"));
                    match day {
                        0 => say!(
                            step,
                            "day 0: a difference of {low} to {high} opens a border",
                            "시작: 인구 차이가 {low} 이상 {high} 이하이면 국경이 열림"
                        ),
                        _ => say!(step, "day {day}: {all}", "{day}일째: 연합 {count}개"),
                    }
                    step.board("populations", "인구", people);
                },
            )
        };
        show(&people, 0, &[])?;
        let (mut day, mut so_far) = (0, 0);
        loop {
            let mut unions = self.unions(&people, run);
            unions.truncate(run.or(usize::MAX, ONE_UNION_A_DAY, 1));
            if unions.is_empty() {
                return Ok(run.or(day, COUNTS_UNIONS, so_far));
            }
            unions.iter().for_each(|union| share_out(&mut people, union, run));
            (day, so_far) = (day + 1, so_far + unions.len());
            show(&people, day, &unions)?;
        }
    }

    /// The unions of two countries or more, by the morning's populations.
    fn unions(&self, people: &Board<i32>, run: &Run) -> Vec<Vec<Pos>> {
        let (low, high) = self.gaps;
        let (low, high) = (low + run.or(0, EXCLUDES_L, 1), high - run.or(0, EXCLUDES_R, 1));
        let (size, mut seen, mut unions) = (people.size(), people.map(|_| false), Vec::new());
        let mut union = Vec::new();
        for start in size.positions() {
            if std::mem::replace(&mut seen[start], true) {
                continue;
            }
            // BFS, with the union as its queue.
            union.clear();
            union.push(start);
            let mut next = 0;
            while let Some(&from) = union.get(next) {
                for to in run.neighbours(size, from) {
                    let gap = people[run.or(from, COMPARES_WITH_FIRST, start)] - people[to];
                    let gap = run.or(gap.abs(), NO_ABSOLUTE_VALUE, gap);
                    if !seen[to] && low <= gap && gap <= high {
                        seen[to] = true;
                        union.push(to);
                    } else if run.makes(CLOSED_BORDER_SHUTS_OUT) {
                        seen[to] = true;
                    }
                }
                next += 1;
            }
            if union.len() > 1 {
                unions.push(union.clone());
            }
        }
        unions
    }
}

fn share_out(people: &mut Board<i32>, union: &[Pos], run: &Run) {
    let (total, count) = (union.iter().map(|&pos| people[pos]).sum::<i32>(), union.len() as i32);
    let total = run.or(total, TOTAL_IN_16_BITS, total % 65_536);
    let total = total + run.or(0, ROUNDS_AVERAGE, count / 2);
    union.iter().for_each(|&pos| people[pos] = total / count);
}

const fn tile(people: i32) -> Tile {
    Paint::amount(people, 100)
}

/// One country has nothing to get wrong, so the shapes start at four.
fn sides(size: usize) -> Size {
    square(size, 2..=50)
}

fn map((low, high): (i32, i32), people: Board<i32>) -> Draft {
    draft! { "L" => low, "R" => high, "map" => people }
}

fn speckled(size: Size, gaps: (i32, i32), rng: &mut Rng, people: RangeInclusive<i32>) -> Draft {
    map(gaps, Board::build(size, |_| rng.int(people.clone())))
}
