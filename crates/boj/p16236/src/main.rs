//! BOJ 16236: 아기 상어
//! <https://www.acmicpc.net/problem/16236>
//!
//! A shark swims to the nearest smaller fish, eats it, and grows. How long until it stops?
//!
//! One breadth-first search (BFS) for each meal. The order of directions cannot break ties,
//! so a search finishes the first distance that has a fish, takes the topmost and
//! leftmost there, and looks no further.
//!
//! The exam version: `judge-data/p16236/exam.py`.

use gridkit::{Grid, Input, Output, Pos, Result, Search};

const EMPTY: u8 = 0;
const LARGEST_FISH: u8 = 6;
const SHARK: u8 = 9;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let (mut sea, mut shark) = read_sea(input)?;

    let mut search = Search::new(&sea);
    let (mut size, mut meals, mut seconds) = (2, 0, 0);
    loop {
        sea[shark] = EMPTY;
        let can_pass = |cell| usize::from(cell) <= size;
        let can_eat = |cell| cell != EMPTY && usize::from(cell) < size;
        let Some((fish, distance)) = search.nearest(&sea, shark, can_pass, can_eat) else {
            return out.line(seconds);
        };
        shark = fish;
        seconds += distance;
        meals += 1;
        if meals == size {
            (size, meals) = (size + 1, 0);
        }
    }
}

/// The sea, and where in it the one shark is.
fn read_sea(input: &mut Input) -> Result<(Grid<u8>, Pos)> {
    let side = input.side()?;
    let mut sharks = 0;
    let sea = input.grid_with(side, side, |input| {
        let cell = input.int_in(EMPTY..=SHARK)?;
        sharks += usize::from(cell == SHARK);
        input.ensure(cell <= LARGEST_FISH || cell == SHARK, "0, a fish from 1 to 6, or 9")?;
        input.ensure(sharks <= 1, "no second shark")?;
        Ok(cell)
    })?;
    let shark = sea.find(SHARK);
    Ok((sea, shark.ok_or_else(|| input.error("a shark (9) in the sea", "none"))?))
}
