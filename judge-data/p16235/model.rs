//! BOJ 16235: 나무 재테크.

use std::ops::RangeInclusive;

use crate::model::*;

mistakes! {
    SWAPS_X_AND_Y "reads a tree's column first and its row second"
        "나무의 위치를 행, 열이 아니라 열, 행 순서로 읽는다",
    STARTS_WITH_A "starts the food at A[r][c] instead of 5" "처음 양분을 5가 아닌 A[r][c]로 둔다",
    ROTS_IN_SPRING "lets an older tree eat a tree that died in the same spring"
        "봄에 죽은 나무의 양분을 같은 봄에 다른 나무가 먹는다",
    SEEDLINGS_EAT_LAST "lets the oldest tree eat first" "나이 많은 나무부터 양분을 먹는다",
    NEEDS_SPARE_FOOD "starves a tree whose age equals the food" "양분이 나이와 같을 때도 나무가 죽는다",
    ROUNDS_THE_SUM "halves the dead trees' ages together, not one by one"
        "죽은 나무의 나이를 모두 더한 뒤에 2로 나눈다",
    AGES_THE_DEAD "adds a year to a starved tree before it halves its age"
        "죽은 나무의 나이를 1 늘린 뒤에 양분으로 바꾼다",
    SEEDS_ONLY_AT_5 "lets a tree seed at age 5 only" "나이가 정확히 5일 때만 번식한다",
    SEEDS_FOUR_CELLS "seeds only the four cells that share a side" "상하좌우 네 칸에만 번식한다",
    ONE_PARENT_A_CELL "lets only one tree of a cell seed" "한 칸에서 한 그루만 번식한다",
    SKIPS_BARE_CELLS "adds winter food only to cells with trees" "나무가 있는 칸에만 양분을 준다",
}

pub struct Farm {
    years: i32,
    winter_food: Board<i32>,
    trees: Vec<(Pos, i32)>,
}

#[derive(Clone, Default)]
struct Plot {
    food: i32,
    /// The age of every tree, oldest first.
    ages: Vec<i32>,
    starved: usize,
}

impl Model for Farm {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("brief", |_, size| draft! { "K" => 1..=8 + size as i32 / 4 }),
        ("poor-soil", |rng, size| orchard(rng, size, 1..=7)),
        ("fair-soil", |rng, size| orchard(rng, size, 3..=20)),
        ("any-soil", |rng, size| orchard(rng, size, 1..=100)),
    ];
    const SIZES: &'static [usize] = &[0, 12, 20, 30, 40, 50, 65, 80];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("oldest-tree-lives", |_| uniform(1, 100, 198, 1..=1)),
        ("oldest-tree-dies", |_| uniform(1, 100, 199, 1..=1)),
        ("all-too-old", |_| uniform(10, 100, 1000, 6..=10)),
        ("least-food", |_| uniform(10, 1, 1000, 1..=5)),
        ("small-and-long", |_| draft! { "field" => Size(3, 3), "trees" => young(4), "K" => 1000 }),
        ("hard-largest", LARGEST.1),
        ("hard-richest-soil", |_| uniform(10, 100, 500, 1..=5)),
        ("beyond-hard-richest-soil", |_| uniform(10, 100, 1000, 1..=5)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::Green.number(3), "top left of a cell: its trees", "칸의 왼쪽 위: 나무의 수"),
        (
            Paint::Green.number(5).faint(),
            "top right: the age of the oldest",
            "오른쪽 위: 가장 많은 나이",
        ),
        (Paint::Yellow.number(8).faint(), "bottom left: food", "왼쪽 아래: 양분"),
        (
            Paint::Red.sign('×').noted(2),
            "bottom right: 2 trees starved",
            "오른쪽 아래: 죽은 나무 2그루",
        ),
    ];
    const BOXES: Option<usize> = Some(2);
    const RULER: usize = 2;

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("field", 1..=10)?;
        let count = form.count("trees", 1..=size.0 * size.1)?;
        let years = form.number("K", 1..=1000)?;
        let winter_food = form.numbers("field", size, 1..=100, &[])?;
        let trees = form.list("trees", count, |form, _| {
            let pos = form.line().cell("tree", size, FROM_1)?;
            form.unique(pos, "a cell that has no tree yet")?;
            Ok((pos, form.number("z", 1..=10)?))
        })?;
        Ok(Self { years, winter_food, trees })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let plot = |food| Plot { food: run.or(5, STARTS_WITH_A, food), ..Plot::default() };
        let mut field = self.winter_food.map(plot);
        for &(pos, age) in &self.trees {
            field[run.or(pos, SWAPS_X_AND_Y, Pos(pos.1, pos.0))].ages.push(age);
        }
        let mut alive = show(&field, 1, Words("before spring", "봄이 오기 전"), run)?;
        for year in 1..=self.years {
            field.positions().for_each(|pos| spring_and_summer(&mut field[pos], run));
            show(&field, year, Words("spring and summer", "봄과 여름"), run)?;
            autumn(&mut field, run);
            for pos in field.positions() {
                let skipped = field[pos].ages.is_empty() && run.makes(SKIPS_BARE_CELLS);
                field[pos].food += if skipped { 0 } else { self.winter_food[pos] };
                field[pos].starved = 0;
            }
            alive = show(&field, year, Words("autumn and winter", "가을과 겨울"), run)?;
        }
        Ok(lines([alive]))
    }
}

fn spring_and_summer(Plot { food, ages, starved }: &mut Plot, run: &Run) {
    let (count, spare, mut dead_wood) = (ages.len(), run.or(0, NEEDS_SPARE_FOOD, 1), 0);
    for turn in 0..count {
        let age = &mut ages[run.or(count - 1 - turn, SEEDLINGS_EAT_LAST, turn)];
        if *food >= *age + spare {
            *food -= *age;
            *age += 1;
            continue;
        }
        let wood = std::mem::take(age) + run.or(0, AGES_THE_DEAD, 1);
        if run.makes(ROTS_IN_SPRING) {
            *food += wood / 2;
        } else {
            dead_wood += run.or(wood / 2 * 2, ROUNDS_THE_SUM, wood);
        }
    }
    ages.retain(|&age| age > 0);
    *starved = count - ages.len();
    *food += dead_wood / 2;
}

fn autumn(field: &mut Board<Plot>, run: &Run) {
    let seeds = |&&age: &&i32| run.or(age % 5 == 0, SEEDS_ONLY_AT_5, age == 5);
    let size = field.size();
    for pos in size.positions() {
        let parents = field[pos].ages.iter().filter(seeds).count();
        let seedlings = run.or(parents, ONE_PARENT_A_CELL, parents.min(1));
        for &dir in run.or(&COMPASS[..], SEEDS_FOUR_CELLS, &SIDES) {
            if seedlings > 0 && size.contains(pos + dir) {
                field[pos + dir].ages.extend(std::iter::repeat_n(1, seedlings));
            }
        }
    }
}

/// Draws a cell as 2 x 2 tiles, and gives the number of trees.
fn show(field: &Board<Plot>, year: i32, season: Words, run: &Run) -> Result<usize> {
    let look = |Pos(row, col)| {
        let Plot { food, ages, starved } = &field[Pos(row / 2, col / 2)];
        match (row % 2, col % 2, ages.first()) {
            (0, 0, Some(_)) => Paint::Green.number(ages.len()),
            (0, 1, Some(&oldest)) => Paint::Green.number(oldest as usize).faint(),
            (1, 0, _) => Paint::Yellow.number(*food as usize).faint(),
            (1, 1, _) if *starved > 0 => Paint::Red.sign('×').noted(*starved as i32),
            _ => Paint::Blank.plain(),
        }
    };
    let (side, alive) =
        (2 * field.size().0, field.cells().iter().map(|plot| plot.ages.len()).sum());
    run.show(Size(side, side), look, |step| {
        say!(
            step,
            "year {year}, {season}: {alive} alive",
            "{year}년째 {season:#}: 나무 {alive}그루"
        );
        step.board("food", "양분", &Board::build(field.size(), |pos| field[pos].food));
        let wooded = field.positions().filter(|&pos| !field[pos].ages.is_empty());
        let line =
            |pos| format!("{} {}", step.at(pos), spaced(field[pos].ages.iter().rev()).trim());
        let trees = Vec::from_iter(wooded.map(line));
        step.rows("ages of the trees", "나무의 나이", trees);
    })?;
    Ok(alive)
}

/// A tree older than 5 starves in the first spring.
fn young(count: i32) -> Vec<Draft> {
    vec![draft! { "z" => 1..=5 }; count as usize]
}

fn orchard(rng: &mut Rng, size: usize, soil: RangeInclusive<i32>) -> Draft {
    let (years, size) = (scaled(size, 12..=400), square(size, 2..=10));
    let trees = young(rng.edgy(1..=size.0 * size.1));
    let field = Board::build(size, |_| rng.int(soil.clone()));
    draft! { "field" => field, "trees" => trees, "K" => years / 2..=years }
}

/// The same food and a tree in every cell.
fn uniform(side: i32, food: i32, years: i32, ages: RangeInclusive<i32>) -> Draft {
    let trees = vec![draft! { "z" => ages }; (side * side) as usize];
    draft! { "field" => Board::new(Size(side, side), food), "trees" => trees, "K" => years }
}
