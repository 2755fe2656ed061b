//! BOJ 17779: 게리맨더링 2.

use crate::model::*;

const PAINTS: [Paint; 5] = [Paint::Red, Paint::Green, Paint::Blue, Paint::Purple, Paint::Yellow];
/// Districts count from 0 here, so this is district 5.
const MIDDLE: usize = 4;

mistakes! {
    BORDER_ONLY "gives the inside of district 5 to the other districts"
        "5번 선거구의 경계선 안쪽을 다른 선거구에 넣는다",
    FILLS_PAST_TIPS "fills district 5 to the edge of the city in its top and bottom rows"
        "5번 선거구의 맨 윗줄과 맨 아랫줄을 도시 끝까지 채운다",
    TOP_LINE_IN_2 "gives the cells above the top corner to district 2"
        "위 꼭짓점의 위쪽 칸을 2번 선거구에 넣는다",
    RIGHT_LINE_IN_4 "gives the cells right of the right corner to district 4"
        "오른쪽 꼭짓점의 오른쪽 칸을 4번 선거구에 넣는다",
    LEFT_LINE_IN_1 "gives the cells left of the left corner to district 1"
        "왼쪽 꼭짓점의 왼쪽 칸을 1번 선거구에 넣는다",
    BOTTOM_LINE_IN_3 "gives the cells below the bottom corner to district 3"
        "아래 꼭짓점의 아래쪽 칸을 3번 선거구에 넣는다",
    SWAPS_X_AND_Y "takes x for the column and y for the row" "x를 열, y를 행으로 쓴다",
    AVOIDS_FIRST_ROW "never lets district 5 touch the first row"
        "5번 선거구가 첫 행에 닿는 경우를 빠뜨린다",
    AVOIDS_FIRST_COLUMN "never lets district 5 touch the first column"
        "5번 선거구가 첫 열에 닿는 경우를 빠뜨린다",
    AVOIDS_LAST_ROW "never lets district 5 touch the last row"
        "5번 선거구가 마지막 행에 닿는 경우를 빠뜨린다",
    AVOIDS_LAST_COLUMN "never lets district 5 touch the last column"
        "5번 선거구가 마지막 열에 닿는 경우를 빠뜨린다",
    ALLOWS_LENGTH_0 "lets d1 or d2 be 0" "d1이나 d2가 0인 경우도 센다",
}

#[derive(Clone, Copy)]
struct Division {
    top: Pos,
    d1: i32,
    d2: i32,
}

pub struct City(Board<i32>);

impl Model for City {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        PATCHES,
        ("even-anywhere", |rng, size| even(rng, size, |_, _| true)),
        ("even-at-the-edge", |rng, size| {
            even(rng, size, |cut, size| cut.edges(size).contains(&true))
        }),
        ("even-and-wide", |rng, size| even(rng, size, |cut, size| cut.d1 + cut.d2 >= size.0 - 2)),
    ];
    const SIZES: &'static [usize] = &[0, 4, 8, 14, 20, 30, 45, 60];
    const EXTREMES: &'static [Extreme] = &[
        ("all-ones", |_| draft! { "city" => Board::new(Size(5, 5), 1) }),
        ("even-and-tiny", |rng| even(rng, 50, |cut, _| cut.d1 + cut.d2 == 2)),
        ("hard-all-100", |_| draft! { "city" => Board::new(Size(20, 20), 100) }),
        ("hard-lopsided", |rng| even(rng, 100, |cut, _| cut.d1.max(cut.d2) >= 12)),
        ("hard-largest", LARGEST.1),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Blank.number(7), "7 people", "인구 7명"),
        (tile(7, 0), "in district 1", "1번 선거구"),
        (tile(7, 4), "in 5", "5번 선거구"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("city", 5..=20)?;
        form.numbers("city", size, 1..=100, &[]).map(Self)
    }

    /// The statement puts some cells of a thin division in two districts, and accepted programs
    /// read that in five ways. Under none of them may a thin division be the only best one.
    fn guarantees(&self) -> Result<()> {
        let (right, everyone) = (Run::default(), self.0.cells().iter().sum::<i32>());
        let (mut best, mut best_thin) = (i32::MAX, i32::MAX);
        for cut in divisions(self.0.size(), &right) {
            let settled = cut.populations(&self.0, &right);
            if !cut.is_thin() {
                best = best.min(gap(settled));
                continue;
            }
            let [mut lower, mut higher, mut both] = [[0, 0, 0, 0, settled[MIDDLE]]; 3];
            for pos in self.0.positions().filter(|&pos| cut.district(pos, &right) != MIDDLE) {
                let ranges = cut.ranges(pos, &right);
                let owners = || (0..MIDDLE).filter(|&district| ranges[district]);
                owners().take(1).for_each(|district| lower[district] += self.0[pos]);
                owners().rev().take(1).for_each(|district| higher[district] += self.0[pos]);
                owners().for_each(|district| both[district] += self.0[pos]);
            }
            let mut rest = both;
            rest[MIDDLE] = everyone - both[..MIDDLE].iter().sum::<i32>();
            best_thin =
                [settled, lower, higher, both, rest].map(gap).into_iter().fold(best_thin, i32::min);
        }
        promise(
            best <= best_thin,
            "the best division must not be one that the statement leaves open",
        )
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let city = run.or(self.0.clone(), SWAPS_X_AND_Y, self.0.transposed());
        let size = city.size();
        let best =
            divisions(size, run).into_iter().min_by_key(|cut| gap(cut.populations(&city, run)));
        let best @ Division { top, d1, d2 } = best.expect("a side of 5 has room for a division");
        let people = best.populations(&city, run);

        let order = [MIDDLE, 0, 1, 2, 3];
        for drawn in (0..=5).map(|count| &order[..count]) {
            let district = |pos| Some(best.district(pos, run)).filter(|it| drawn.contains(it));
            let plain = |pos| Paint::Blank.number(city[pos] as usize);
            let look = |pos| district(pos).map_or(plain(pos), |district| tile(city[pos], district));
            run.show(size, look, |step| {
                match drawn.last().map(|&district| (district + 1, people[district])) {
                    Some((number, count)) => say!(
                        step,
                        "district {number}: {count} people",
                        "{number}번 선거구: {count}명"
                    ),
                    None => say!(step, "the best division", "최적의 분할"),
                }
                step.list("x y d1 d2", "x y d1 d2", [top.0 + 1, top.1 + 1, d1, d2]);
                step.list("people in districts 1 to 5", "1~5번 선거구의 인구", people);
                step.value("their difference", "인구 차이", gap(people));
                let numbers = Board::build(size, |pos| district(pos).map_or(0, |it| it + 1));
                step.board(
                    "districts (0 is not drawn yet)",
                    "선거구 (0은 아직 정하지 않은 칸)",
                    &numbers,
                );
            })?;
        }
        Ok(lines([gap(people)]))
    }
}

impl Division {
    fn is_thin(self) -> bool {
        self.d1.max(self.d2) >= 2 * self.d1.min(self.d2) + 2
    }

    /// Whether district 5 touches the first row and column, and the last row and column.
    fn edges(self, Size(side, _): Size) -> [bool; 4] {
        let Self { top: Pos(x, y), d1, d2 } = self;
        [x == 0, y == d1, x + d1 + d2 == side - 1, y + d2 == side - 1]
    }

    /// The statement's four ranges, for a cell outside district 5.
    #[inline]
    fn ranges(self, Pos(row, col): Pos, run: &Run) -> [bool; 4] {
        let Self { top: Pos(x, y), d1, d2 } = self;
        let in_left = col <= y - run.or(0, TOP_LINE_IN_2, 1);
        let in_upper = row <= x + d2 - run.or(0, RIGHT_LINE_IN_4, 1);
        let in_lower = row >= x + d1 + run.or(0, LEFT_LINE_IN_1, 1);
        let in_right = col >= y - d1 + d2 + run.or(0, BOTTOM_LINE_IN_3, 1);
        [in_left && !in_lower, in_upper && !in_left, in_lower && !in_right, in_right && !in_upper]
    }

    #[inline]
    fn district(self, pos: Pos, run: &Run) -> usize {
        let (down, right) = (pos.0 - self.top.0, pos.1 - self.top.1);
        // How far inside the side of district 5 that faces each other district.
        let depths =
            [down + right, down - right, 2 * self.d1 - down + right, 2 * self.d2 - down - right];
        let depth = depths[0].min(depths[1]).min(depths[2]).min(depths[3]);
        let past_tip = (down == 0 && right > 0) || (down == self.d1 + self.d2 && depths[3] < 0);
        if run.or(depth >= 0, BORDER_ONLY, depth == 0) || past_tip && run.makes(FILLS_PAST_TIPS) {
            return MIDDLE;
        }
        let ranges = self.ranges(pos, run);
        (0..MIDDLE).find(|&d| ranges[d] && (depths[d] < 0 || depth > 0)).unwrap_or(MIDDLE)
    }

    fn populations(self, city: &Board<i32>, run: &Run) -> [i32; 5] {
        let mut people = [0; 5];
        for (row, line) in (0..).zip(city.rows()) {
            for (col, count) in (0..).zip(line) {
                people[self.district(Pos(row, col), run)] += count;
            }
        }
        people
    }
}

fn divisions(size @ Size(side, _): Size, run: &Run) -> Vec<Division> {
    let avoided = [AVOIDS_FIRST_ROW, AVOIDS_FIRST_COLUMN, AVOIDS_LAST_ROW, AVOIDS_LAST_COLUMN];
    let (avoided, least) = (avoided.map(|edge| run.makes(edge)), run.or(1, ALLOWS_LENGTH_0, 0));
    let mut all = Vec::new();
    for top @ Pos(x, y) in size.positions() {
        for d1 in least..=y {
            all.extend((least..side - y.max(x + d1)).map(|d2| Division { top, d1, d2 }));
        }
    }
    all.retain(|cut| !cut.edges(size).into_iter().zip(avoided).any(|both| both == (true, true)));
    all
}

fn gap(people: [i32; 5]) -> i32 {
    people.into_iter().fold(i32::MIN, i32::max) - people.into_iter().fold(i32::MAX, i32::min)
}

const fn tile(people: i32, district: usize) -> Tile {
    PAINTS[district].number(people as usize).faint().noted(district as i32 + 1)
}

/// A city that some `wanted` division splits about evenly. In noise the best is always central.
fn even(rng: &mut Rng, size: usize, wanted: fn(Division, Size) -> bool) -> Draft {
    let (size, right) = (square(size, 5..=20), Run::default());
    let mut cuts = divisions(size, &right);
    cuts.retain(|&cut| !cut.is_thin() && wanted(cut, size));
    let cut = rng.pick(&cuts);
    let areas = cut.populations(&Board::new(size, 1), &right);
    let share = 80 * areas.into_iter().fold(i32::MAX, i32::min);
    let city = Board::build(size, |pos| {
        let mean = share / areas[cut.district(pos, &right)];
        (mean + rng.int(-mean / 4..=mean / 4)).max(1)
    });
    draft! { "city" => city }
}
