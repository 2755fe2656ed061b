//! BOJ 15686: 치킨 배달.

use crate::model::*;

const EMPTY: i32 = 0;
const HOUSE: i32 = 1;
const SHOP: i32 = 2;
const FULL: Size = Size(50, 50);
const OPEN_SHOP: Tile = Paint::Red.sign('★');
const CLOSED_SHOP: Tile = Paint::Wall.sign('×').faint();
const HOME: Tile = Paint::Blue.sign('▲').faint();

mistakes! {
    RANKS_SHOPS "keeps the M shops with the smallest total distance to all houses"
        "모든 집까지의 거리 합이 작은 치킨집 M곳을 고른다",
    KEEPS_POPULAR "keeps the M shops that are the nearest for the most houses"
        "집마다 가장 가까운 치킨집을 찾아, 많이 뽑힌 순서로 M곳을 고른다",
    OPENS_GREEDILY "opens shops one at a time, always the one that lowers the sum most"
        "거리의 합을 가장 많이 줄이는 치킨집을 하나씩 그리디로 고른다",
    CLOSES_GREEDILY "closes shops one at a time, always the one that raises the sum least"
        "거리의 합을 가장 적게 늘리는 치킨집을 하나씩 그리디로 닫는다",
    SUMS_OVER_SHOPS "adds up each shop's distance to its nearest house"
        "치킨집마다 가장 가까운 집까지의 거리를 더한다",
    KEEPS_NEAREST "does not reset a house's nearest distance between choices"
        "조합마다 집의 최단 거리를 초기화하지 않는다",
    HOLDS_N_HOUSES "has room for only N houses" "집을 N채까지만 저장한다",
    SKIPS_LAST_CHOICE "never tries the last M shops together" "마지막 M곳의 조합을 빠뜨린다",
    STARTS_AT_1000 "starts its minimum at 1,000" "최솟값을 1,000으로 초기화한다",
}

pub struct City {
    map: Board<i32>,
    keep: usize,
}

impl Model for City {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("scattered", |rng, size| {
            let size = square(size, 3..=50);
            let (houses, shops) = (rng.edgy(1..=2 * size.0), rng.edgy(2..=13));
            let keep = rng.int(1..=shops - 1);
            town(rng, size, houses, shops, keep)
        }),
        ("against-opening", |rng, size| against(rng, size, OPENS_GREEDILY)),
        ("against-closing", |rng, size| against(rng, size, CLOSES_GREEDILY)),
    ];
    const SIZES: &'static [usize] = &[0, 8, 14, 20, 28, 36, 50, 70, 100];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("opposite-corners", |_| far_apart(1, 1, 1)),
        ("largest-sum", |_| far_apart(100, 1, 1)),
        ("only-the-last-shop-is-near", |_| far_apart(100, 13, 1)),
        ("hard-keep-6", |rng| town(rng, FULL, 100, 13, 6)),
        ("hard-keep-7", |rng| town(rng, FULL, 100, 13, 7)),
        ("hard-keep-12", |rng| town(rng, FULL, 100, 13, 12)),
        ("hard-keep-all", |rng| town(rng, FULL, 100, 13, 13)),
        // A search from a house crosses nearly the whole city before it meets a shop.
        ("hard-far-corners", |_| far_apart(100, 13, 6)),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = &[
        (OPEN_SHOP, "shop", "치킨집"),
        (CLOSED_SHOP, "closed shop", "닫은 치킨집"),
        (HOME, "house", "집"),
        (Paint::Blue.number(3), "house, 3 from a shop", "치킨집까지의 거리가 3인 집"),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().side("city", 2..=50)?;
        let keep = form.number("M", 1..=13.min(size.0 * size.1 - 1))?;
        let counts = [Count(&[SHOP], keep..=13), Count(&[HOUSE], 1..=2 * size.0)];
        let map = form.board("city", size, &[EMPTY, HOUSE, SHOP], &counts)?;
        Ok(Self { map, keep: keep as usize })
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let mut picture =
            self.map.map(|cell| [Paint::Blank.plain(), HOME, OPEN_SHOP][cell as usize]);
        let (size, mut houses, shops) = (self.map.size(), self.map.all(HOUSE), self.map.all(SHOP));
        houses.truncate(run.or(houses.len(), HOLDS_N_HOUSES, size.0 as usize));
        let show = |picture: &Board<Tile>, open: &[Pos], sum, caption: &dyn Fn(&mut Step)| {
            run.show(
                size,
                |pos| picture[pos],
                |step| {
                    caption(step);
                    step.cells("open shops", "남은 치킨집", open.iter().copied());
                    step.value("sum of distances", "거리의 합", sum);
                },
            )
        };
        show(&picture, &shops, 0, &|step| say!(step, "the start", "시작"))?;

        let open = choose(&houses, &shops, self.keep, run);
        for &shop in shops.iter().filter(|shop| !open.contains(shop)) {
            picture[shop] = CLOSED_SHOP;
        }
        show(&picture, &open, 0, &|step| say!(step, "the best choice", "최적의 선택"))?;
        let (mut sum, (from, to)) =
            (0, run.or((&houses, &open), SUMS_OVER_SHOPS, (&open, &houses)));
        for &pos in from {
            let distance = total(&[pos], to);
            sum += distance;
            picture[pos] = Paint::Blue.number(distance as usize);
            show(&picture, &open, sum, &|step| {
                let at = step.at(pos);
                say!(step, "the distance from {at} is {distance}", "{at}에서의 거리 {distance}");
            })?;
        }
        Ok(lines([run.or(sum, STARTS_AT_1000, sum.min(1000))]))
    }
}

/// The sum of the distances from each of `from` to the nearest of `to`.
fn total(from: &[Pos], to: &[Pos]) -> i32 {
    from.iter().filter_map(|pos| to.iter().map(|&other| pos.distance(other)).min()).sum()
}

/// The shops that stay open.
fn choose(houses: &[Pos], shops: &[Pos], keep: usize, run: &Run) -> Vec<Pos> {
    let mut ranked = shops.to_vec();
    if run.makes(RANKS_SHOPS) {
        ranked.sort_by_key(|&shop| total(houses, &[shop]));
    } else if run.makes(KEEPS_POPULAR) {
        let nearest = |house: &Pos| shops.iter().min_by_key(|shop| shop.distance(*house));
        ranked.sort_by_key(|shop| houses.iter().filter(|h| nearest(h) != Some(shop)).count());
    } else if run.makes(OPENS_GREEDILY) {
        for count in 0..keep {
            let (open, closed) = ranked.split_at_mut(count);
            closed.sort_by_cached_key(|&shop| total(houses, &[open, &[shop][..]].concat()));
        }
    } else if run.makes(CLOSES_GREEDILY) {
        while ranked.len() > keep {
            let without = |index| [&ranked[..index], &ranked[index + 1..]].concat();
            let best = (0..ranked.len()).map(without).min_by_key(|rest| total(houses, rest));
            ranked = best.unwrap_or_default();
        }
    } else if !run.makes(KEEPS_NEAREST) {
        let last = ((1_u32 << keep) - 1) << (shops.len() - keep);
        let sets = 0..=last - run.or(0, SKIPS_LAST_CHOICE, 1);
        let choices = sets.filter(|set| set.count_ones() as usize == keep).map(|set| {
            Vec::from_iter((0..shops.len()).filter(|i| set >> i & 1 == 1).map(|i| shops[i]))
        });
        let cost = |open: &Vec<Pos>| match run.makes(SUMS_OVER_SHOPS) {
            true => total(open, houses),
            false => total(houses, open),
        };
        ranked = choices.min_by_key(cost).unwrap_or(ranked);
    }
    ranked.truncate(run.or(keep, KEEPS_NEAREST, shops.len()));
    ranked
}

fn town(rng: &mut Rng, size: Size, houses: i32, shops: i32, keep: i32) -> Draft {
    let mut map = Board::new(size, EMPTY);
    for (index, pos) in (0..).zip(rng.spots(size, houses + shops)) {
        map[pos] = if index < houses { HOUSE } else { SHOP };
    }
    draft! { "city" => map, "M" => keep }
}

/// A city in which a `greedy` choice does badly. In a random one it is often right.
fn against(rng: &mut Rng, size: usize, greedy: Mistake) -> Draft {
    let (shops, size) = (scaled(2 * size, 4..=9).min(9), square(size, 4..=50));
    let (keep, right) = (rng.int(2..=shops - 2), Run::default());
    let wrong = Run::after(&right, Some(&greedy));
    let loss = |spots: &Vec<Pos>| {
        let (shops, houses) = spots.split_at(shops as usize);
        let cost = |run| i64::from(total(houses, &choose(houses, shops, keep as usize, run)));
        cost(&wrong) - cost(&right)
    };
    let tries = (0..15).map(|_| rng.spots(size, shops + 2 * size.0));
    let mut map = Board::new(size, EMPTY);
    for (index, pos) in (0..).zip(tries.max_by_key(loss).unwrap_or_default()) {
        map[pos] = if index < shops { SHOP } else { HOUSE };
    }
    draft! { "city" => map, "M" => keep }
}

/// Shops in a row from the top left, and houses in the opposite corner.
fn far_apart(houses: usize, shops: i32, keep: i32) -> Draft {
    let mut map = Board::build(FULL, |pos| if pos < Pos(0, shops) { SHOP } else { EMPTY });
    let mut cells = Vec::from_iter(FULL.positions());
    cells.sort_by_key(|pos| -pos.distance(Pos(0, 0)));
    cells[..houses].iter().for_each(|&pos| map[pos] = HOUSE);
    draft! { "city" => map, "M" => keep }
}
