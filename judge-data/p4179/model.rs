//! BOJ 4179: 불!

use crate::families::fire::*;
use crate::model::*;

pub struct Maze(Board<u8>);

impl Model for Maze {
    const SLIPS: &'static [Mistake] = joined![ESCAPING, slips::RECTANGLE];
    const SHAPES: &'static [Shape] = &[
        NOISE,
        ("no-fire", |rng, size| draft! { "maze" => any_size(rng, size, loops, 0) }),
        ("open", |rng, size| draft! { "maze" => any_size(rng, size, rubble, 1) }),
        ("maze", |rng, size| draft! { "maze" => any_size(rng, size, maze, 1) }),
        ("several-fires", |rng, size| draft! { "maze" => any_size(rng, size, rubble, 3) }),
        ("loops", |rng, size| draft! { "maze" => any_size(rng, size, loops, 2) }),
    ];
    const SIZES: &'static [usize] = &[6, 11, 16, 21, 28, 42];
    const EXTREMES: &'static [Extreme] = &[
        SMALLEST,
        ("border-beside-fire", |_| draft! { "maze" => Board::of(Size(2, 3), b"FJF.F.".to_vec()) }),
        ("walled-in", |_| draft! { "maze" => Board::of(Size(3, 3), b".#.#J#.#.".to_vec()) }),
        ("one-row", |_| draft! { "maze" => Size(1, 1000) }),
        ("one-column", |_| draft! { "maze" => Size(1000, 1) }),
        ("hard-open", |rng| draft! { "maze" => chase(&noise(rng, Size(700, 700), 95..=95)) }),
        ("hard-corridor", |_| draft! { "maze" => chase(&snake(Size(997, 998))) }),
        ("hard-all-fire", |_| {
            draft! { "maze" => Board::build(FULL, |pos| if pos == Pos(9, 9) { MAN } else { FIRE }) }
        }),
        ("beyond-hard-open", |rng| draft! { "maze" => chase(&noise(rng, FULL, 95..=95)) }),
    ];
    const TILES: &'static [(Tile, &'static str, &'static str)] = TILES;

    fn input(form: &mut Form) -> Result<Self> {
        let size = form.line().size("maze", 1..=1000, 1..=1000)?;
        form.letters("maze", size, &[FLOOR, WALL, FIRE, MAN], &[Once(MAN)]).map(Self)
    }

    fn solve(&self, run: &Run) -> Result<String> {
        let caption = |step: &mut Step, time: i32, news: Words| {
            say!(step, "minute {time}: {news}", "{time}분: {news:#}")
        };
        escape(&self.0, &[], |sign| sign, caption, run)
    }
}
