//! BOJ 16234: 인구 이동
//! <https://www.acmicpc.net/problem/16234>
//!
//! Each day, neighbours whose populations are suitably close form unions and share
//! their people evenly. On how many days does anyone move?
//!
//! A border between two countries that did not change yesterday is closed today:
//! either it was closed, or they were in one union and so are equal. So only the borders
//! of countries that changed are looked at, union-find joins the open ones, and a day
//! costs only its unions.
//!
//! The exam version: `judge-data/p16234/exam.py`.

use gridkit::{Clusters, Input, Output, Result};

#[derive(Clone, Default)]
struct Union {
    population: u64,
    countries: u64,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.side()?;
    // With a least gap of 0, equal neighbours would keep their border open for ever.
    let (least, most) = (input.int_in(1..=u32::MAX)?, input.int_in(0..=u32::MAX)?);
    let is_open = |a: u32, b: u32| (least..=most).contains(&a.abs_diff(b));
    let people = input.grid(side, side, 0..=u32::MAX)?;

    let mut world = Clusters::new(people);
    let (mut unions, mut shares) = (Vec::new(), Vec::new());
    let mut days = 0;
    while let count @ 1.. = world.form(is_open) {
        unions.clear();
        unions.resize(count, Union::default());
        for (union, population) in world.members() {
            unions[union].population += u64::from(population);
            unions[union].countries += 1;
        }
        shares.clear();
        shares.extend(unions.iter().map(|union| (union.population / union.countries) as u32));
        world.assign(|union| shares[union]);
        days += 1;
    }
    out.line(days)
}
