//! BOJ 23291: 어항 정리.

use crate::model::*;

mistakes! {
    FEEDS_ONE "adds a fish to only one of the emptiest tanks"
        "물고기가 가장 적은 어항 중 하나에만 넣는다",
    STOPS_EARLY "stops rolling up when the block would fit exactly"
        "올릴 어항이 바닥에 딱 맞을 때 올리지 않는다",
    ANTICLOCKWISE "turns the block anticlockwise" "쌓인 어항을 반시계 방향으로 돌린다",
    SHARES_IN_PLACE "shares one pair at a time" "물고기 수 조절을 동시에 하지 않고 바로 반영한다",
    SHARES_TWICE "shares twice for each pair" "한 쌍의 물고기 수를 두 번 조절한다",
    SHARES_WITH_AIR "shares with places where there is no tank" "어항이 없는 자리와도 조절한다",
    SKIPS_FLOOR "does not share between the tanks left over on the floor"
        "바닥에 남은 어항끼리는 조절하지 않는다",
    ROUNDS_DOWN "rounds a negative difference down, not towards 0"
        "음수인 차이를 내림해서 한 마리를 더 옮긴다",
    FLATTENS_FROM_TOP "flattens each stack from the top" "한 열을 위에서부터 내려놓는다",
    FLATTENS_BY_ROWS "flattens row by row" "열이 아니라 행 단위로 내려놓는다",
    MIRRORS_FOLD "reverses the rows in the second fold without swapping them"
        "두 번째로 접을 때 좌우만 뒤집고 위아래는 바꾸지 않는다",
    TIDIES_FIRST "tidies once before its first check" "검사하기 전에 정리부터 한 번 한다",
    BELOW_K "goes on until the difference is less than K, or 0" "차이가 K일 때도 정리를 계속한다",
}

/// As seen from the front, with the floor in the last row.
type Pile = Board<Option<i32>>;

pub struct Tanks {
    fish: Vec<i32>,
    allowed: i32,
}

impl Model for Tanks {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        ("any", |rng, size| row(rng, scaled(size, 1..=25), |rng| rng.int(1..=10_000))),
        ("close", |rng, size| row(rng, scaled(size, 1..=25), |rng| rng.int(1..=25))),
        ("two-kinds", |rng, size| row(rng, scaled(size, 1..=25), |rng| rng.pick(&[1, 10_000]))),
        // The last block fits exactly when N is a square, or the product of two neighbours.
        ("exact-fit", |rng, size| {
            let fours = [1, 3, 4, 5, 9, 14, 16, 18, 25][size * 8 / MAX_SIZE];
            row(rng, fours, |rng| rng.int(1..=3000))
        }),
        // Fish mix too well for a wrong pile to show, unless they start in one place.
        ("one-full-tank", |rng, size| {
            let mut fish = vec![1; 4 * scaled(size, 1..=25) as usize];
            let full = rng.below(fish.len());
            fish[full] = rng.int(20..=10_000);
            draft! { "tanks" => fish }
        }),
    ];
    const SIZES: &'static [usize] = &[0, 6, 13, 25, 38, 50, 63, 75, 88, 100];
    const EXTREMES: &'static [Extreme] = &[
        ("all-equal", |_| draft! { "tanks" => vec![10_000; 4], "K" => 0 }),
        ("just-even-enough", |_| draft! { "tanks" => vec![11, 1, 4, 9], "K" => 10 }),
        ("one-fish-short", |_| draft! { "tanks" => vec![2, 1, 2, 1], "K" => 0 }),
        ("hard-halves", |_| draft! { "tanks" => [[1; 50], [10_000; 50]].concat(), "K" => 0 }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (Paint::amount(1, 30), "a tank with few fish", "물고기가 적은 어항"),
        (Paint::amount(30, 30), "with many", "물고기가 많은 어항"),
    ];
    const RULER: usize = 0;

    fn input(form: &mut Form) -> Result<Self> {
        let count = form.line().count("tanks", every(4, 4..=100))?;
        let allowed = form.number("K", 0..=10)?;
        let fish = form.line().list("tanks", count, |form, _| form.number("fish", 1..=10_000))?;
        Ok(Self { fish, allowed })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut fish, mut tidyings) = (self.fish.clone(), 0);
        let (most, height) = (range(&fish).1, (fish.len().isqrt() as i32 + 1).max(4));
        let show = |pile: &Pile, tidying: i32, deed: Words| {
            let tank = |pos| pile.get(pos + UP * (height - pile.size().0)).flatten();
            let look = |pos| tank(pos).map_or(Tile::NONE, |fish| Paint::amount(fish, most));
            run.show(Size(height, self.fish.len() as i32), look, |step| {
                let (fewest, most) = range(&Vec::from_iter(pile.cells().iter().flatten().copied()));
                say!(step, "tidying {tidying}: {deed}", "{tidying}번째 정리: {deed:#}");
                step.list("fewest and most", "최솟값과 최댓값", [fewest, most]);
                let row = |row: &[Option<i32>]| spaced(row.iter().flatten()).trim_end().to_owned();
                step.rows(
                    "tanks (the floor is last)",
                    "어항 (마지막 줄이 바닥)",
                    pile.rows().map(row),
                );
            })
        };
        show(&lined_up(&fish), 1, Words("before it", "시작 전"))?;
        loop {
            let (fewest, most) = range(&fish);
            let is_even = most - fewest <= (self.allowed - run.or(0, BELOW_K, 1)).max(0);
            if is_even && (tidyings > 0 || !run.makes(TIDIES_FIRST)) {
                return Ok(lines([tidyings]));
            }
            tidyings += 1;
            let emptiest = fish.iter_mut().filter(|fish| **fish == fewest);
            emptiest.take(run.or(usize::MAX, FEEDS_ONE, 1)).for_each(|fish| *fish += 1);
            show(&lined_up(&fish), tidyings, Words("the emptiest get a fish", "물고기 넣기"))?;
            for (stack, deed) in STACKINGS {
                let stages = stack(&fish, run);
                stages.iter().try_for_each(|pile| show(pile, tidyings, deed))?;
                let pile = share(&stages[stages.len() - 1], run);
                show(&pile, tidyings, Words("sharing", "물고기 수 조절"))?;
                fish = flatten(&pile, run);
                show(&lined_up(&fish), tidyings, Words("back in a row", "한 줄로 놓기"))?;
            }
        }
    }
}

/// Gives the pile after each lift.
type Stacking = fn(&[i32], &Run) -> Vec<Pile>;
const STACKINGS: [(Stacking, Words); 2] =
    [(roll_up, Words("rolling up", "돌려 쌓기")), (fold_twice, Words("folding", "반으로 접기"))];

fn roll_up(fish: &[i32], run: &Run) -> Vec<Pile> {
    let (mut block, mut floor, mut stages) = (lined_up(&fish[..1]), &fish[1..], Vec::new());
    while block.size().0 as usize + run.or(0, STOPS_EARLY, 1) <= floor.len() {
        let turned = block.transposed().mirrored(run.or(2, ANTICLOCKWISE, 1));
        stages.push(stacked(&turned, &lined_up(floor)));
        let (under, rest) = floor.split_at(turned.size().1 as usize);
        (block, floor) = (stacked(&turned, &lined_up(under)), rest);
    }
    stages
}

fn fold_twice(fish: &[i32], run: &Run) -> Vec<Pile> {
    let fold = |pile: &Pile| {
        let half = Size(pile.size().0, pile.size().1 / 2);
        let part = |shift| Board::build(half, |pos| pile[pos + RIGHT * shift]);
        stacked(&part(0).mirrored(run.or(3, MIRRORS_FOLD, 2)), &part(half.1))
    };
    let once = fold(&lined_up(fish));
    vec![once.clone(), fold(&once)]
}

fn share(pile: &Pile, run: &Run) -> Pile {
    let mut next = pile.clone();
    for (pos, way) in pile.positions().flat_map(|pos| [(pos, RIGHT), (pos, DOWN)]) {
        let seen = run.or(pile, SHARES_IN_PLACE, &next);
        let fish =
            |at| seen.get(at).and_then(|tank| tank.or(run.or(None, SHARES_WITH_AIR, Some(0))));
        let is_single = pile.get(pos + UP) == Some(None) && way == RIGHT;
        if let (Some(here), Some(there), false) =
            (fish(pos), fish(pos + way), is_single && run.makes(SKIPS_FLOOR))
        {
            let moving = run.or((here - there) / 5, ROUNDS_DOWN, (here - there).div_euclid(5));
            let moving = moving * run.or(1, SHARES_TWICE, 2);
            next[pos] = next[pos].map(|fish| fish - moving);
            next[pos + way] = next[pos + way].map(|fish| fish + moving);
        }
    }
    next
}

fn flatten(pile: &Pile, run: &Run) -> Vec<i32> {
    let upwards = pile.mirrored(run.or(1, FLATTENS_FROM_TOP, 0));
    let in_order = run.or(upwards.transposed(), FLATTENS_BY_ROWS, upwards);
    in_order.cells().iter().flatten().copied().collect()
}

fn lined_up(fish: &[i32]) -> Pile {
    Board::of(Size(1, fish.len() as i32), fish.iter().copied().map(Some).collect())
}

/// `top` on the left end of `bottom`.
fn stacked(top: &Pile, bottom: &Pile) -> Pile {
    let (rows, Size(lower, cols)) = (top.size().0, bottom.size());
    Board::build(Size(rows + lower, cols), |pos| {
        top.get(pos).or(bottom.get(pos + UP * rows)).flatten()
    })
}

fn range(fish: &[i32]) -> (i32, i32) {
    fish.iter()
        .fold((i32::MAX, i32::MIN), |(fewest, most), &fish| (fewest.min(fish), most.max(fish)))
}

fn row(rng: &mut Rng, fours: i32, fish: fn(&mut Rng) -> i32) -> Draft {
    draft! { "tanks" => Vec::from_iter((0..4 * fours).map(|_| fish(rng))) }
}
