//! BOJ 20056: 마법사 상어와 파이어볼
//! <https://www.acmicpc.net/problem/20056>
//!
//! Fireballs fly round a wrapping grid, and split in four where they meet. What mass is left?
//!
//! Simulation with a list of fireballs. After N rounds on an N×N grid, every fireball is back
//! where it was. So once N rounds in a row pass without a meeting, there will never be another,
//! and the mass is final. Meetings burn mass quickly, so that comes long before round 1,000.
//!
//! The exam version: `judge-data/p20056/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

struct Fireball {
    pos: Pos,
    mass: usize,
    speed: usize,
    direction: usize,
    /// One round's flight, as rows down and columns right, each less than the side.
    flight: Pos,
}

/// How many fireballs are on a cell and, while they merge, their totals.
#[derive(Clone, Default)]
struct Crowd {
    count: usize,
    mass: usize,
    speed: usize,
    odd: usize,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(1..=200)?;
    let count = input.int_in(0..=side * side)?;
    let rounds = input.int_in(0..=10_000)?;
    let mut crowd = Grid::filled(side, side, Crowd::default());
    let mut fireballs = input.list_with(count, |input| {
        let pos = input.position_on(&crowd)?;
        let [mass, speed] = input.ints_in(1..=10_000)?;
        Ok(Fireball::new(pos, mass, speed, input.int_in(0..=7)?, &crowd))
    })?;

    let mut quiet_rounds = 0;
    for _ in 0..rounds {
        if fly(&mut fireballs, &mut crowd) {
            merge_and_split(&mut fireballs, &mut crowd);
            quiet_rounds = 0;
        } else {
            quiet_rounds += 1;
        }
        if quiet_rounds == side {
            break;
        }
    }
    out.line(fireballs.iter().map(|ball| ball.mass).sum::<usize>())
}

impl Fireball {
    fn new(pos: Pos, mass: usize, speed: usize, direction: usize, grid: &Grid<Crowd>) -> Self {
        let flight =
            grid.step_wrapping(Pos::new(0, 0), Dir::EIGHT[direction].times(speed as isize));
        Self { pos, mass, speed, direction, flight }
    }
}

/// Moves every fireball, counts those on each cell, and says whether any met.
fn fly(fireballs: &mut [Fireball], crowd: &mut Grid<Crowd>) -> bool {
    let side = crowd.rows();
    let wrap = |at| if at < side { at } else { at - side };
    let mut met = false;
    fireballs.iter().for_each(|ball| crowd[ball.pos].count = 0);
    for Fireball { pos, flight, .. } in fireballs {
        *pos = Pos::new(wrap(pos.row + flight.row), wrap(pos.col + flight.col));
        crowd[*pos].count += 1;
        met |= crowd[*pos].count > 1;
    }
    met
}

/// Replaces the fireballs that share a cell with four new ones.
fn merge_and_split(fireballs: &mut Vec<Fireball>, crowd: &mut Grid<Crowd>) {
    let mut meetings = Vec::new();
    fireballs.retain(|ball| {
        let here = &mut crowd[ball.pos];
        if here.count > 1 {
            if here.mass == 0 {
                meetings.push(ball.pos);
            }
            here.mass += ball.mass;
            here.speed += ball.speed;
            here.odd += ball.direction % 2;
        }
        here.count == 1
    });
    for pos in meetings {
        let Crowd { count, mass, speed, odd } = std::mem::take(&mut crowd[pos]);
        let directions = if odd == 0 || odd == count { [0, 2, 4, 6] } else { [1, 3, 5, 7] };
        if mass >= 5 {
            let split = |way| Fireball::new(pos, mass / 5, speed / count, way, crowd);
            fireballs.extend(directions.map(split));
        }
    }
}
