//! BOJ 5427: 불. It is 4179 with several tests, other signs, and the width first.

use crate::families::fire::*;
use crate::model::*;

mistakes! {
    KEEPS_FIRES "keeps the fires of the test before" "이전 테스트의 불을 지우지 않는다",
    STOPS_AFTER_ESCAPE "ends the whole program at the first escape" "처음 탈출에 성공하면 프로그램을 끝낸다",
}

/// In the signs of 4179.
pub struct Buildings(Vec<Board<u8>>);

impl Model for Buildings {
    const MISTAKES: &'static [Mistake] = MISTAKES;
    const SLIPS: &'static [Mistake] = joined![ESCAPING, slips::RECTANGLE];
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("no-fire", |rng, size| building(&any_size(rng, size, loops, 0))),
        ("open", |rng, size| building(&any_size(rng, size, rubble, 1))),
        ("maze", |rng, size| building(&any_size(rng, size, maze, 1))),
        ("several-fires", |rng, size| building(&any_size(rng, size, rubble, 3))),
    ];
    const SIZES: &'static [usize] = &[6, 11, 16, 21, 28, 42];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("one-row", |_| draft! { "map" => Size(1, 1000) }),
        ("one-column", |_| draft! { "map" => Size(1000, 1) }),
        // As many as the contest had, since clearing a full table for each test is accepted.
        ("many-tests", |rng| tests((0..35).map(|_| any_size(rng, 15, rubble, 2)))),
        ("hard-open", |rng| two_open(rng, Size(650, 650))),
        ("hard-corridor", |_| tests([chase(&snake(Size(997, 998)))].into_iter())),
        ("beyond-hard-open", |rng| two_open(rng, FULL)),
        ("beyond-hard-hundred-tests", |rng| tests((0..100).map(|_| any_size(rng, 25, loops, 2)))),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = TILES;

    fn input(form: &mut Form) -> Result<Self> {
        let map = |form: &mut Form| {
            let size = form.line().size_across("map", 1..=1000, 1..=1000)?;
            Ok(form.letters("map", size, b".#*@", &[Once(b'@')])?.map(other_sign))
        };
        form.tests(1..=100, map).map(Self)
    }

    fn caps(&self) -> Result<()> {
        let cells: usize = self.0.iter().map(|map| map.size().area()).sum();
        promise(cells <= 2_100_000, "the maps may hold 2,100,000 cells in all")
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let (mut output, mut stale) = (String::new(), Vec::new());
        for (test, map) in (1..).zip(&self.0) {
            let caption = |step: &mut Step, time: i32, news: Words| {
                say!(
                    step,
                    "test {test}, second {time}: {news}",
                    "테스트 {test}, {time}초: {news:#}"
                )
            };
            output += &escape(map, &stale, other_sign, caption, run)?;
            if run.makes(KEEPS_FIRES) {
                stale.extend(map.all(FIRE));
            } else if run.makes(STOPS_AFTER_ESCAPE) && !output.ends_with("IMPOSSIBLE\n") {
                break;
            }
        }
        Ok(output)
    }
}

/// From this problem's signs to those of 4179, and back.
fn other_sign(cell: u8) -> u8 {
    match cell {
        b'@' => MAN,
        b'*' => FIRE,
        MAN => b'@',
        FIRE => b'*',
        _ => cell,
    }
}

fn building(map: &Board<u8>) -> Draft {
    draft! { "map" => map.map(other_sign) }
}

fn two_open(rng: &mut Rng, size: Size) -> Draft {
    tests((0..2).map(|_| chase(&noise(rng, size, 95..=95))))
}

fn tests(maps: impl Iterator<Item = Board<u8>>) -> Draft {
    draft! { "tests" => Vec::from_iter(maps.map(|map| building(&map))) }
}
