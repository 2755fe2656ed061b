//! BOJ 16234: 인구 이동
//! <https://www.acmicpc.net/problem/16234>
//!
//! Each day, neighbours whose populations are suitably close form unions and share
//! their people evenly. On how many days does anyone move?
//!
//! A border between two countries that did not change yesterday is closed today:
//! either it was closed, or they were in one union and so are equal. Unions therefore
//! start only from countries that changed, and a day costs only its unions.
//!
//! The exam version: `judge-data/src/grids/p16234/reference.rs`.

use gridkit::{Input, Output, Result, Search};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.side()?;
    // With a least gap of 0, equal neighbours would keep their border open for ever.
    let open_gaps = input.int_in(1..=u32::MAX)?..=input.int_in(0..=u32::MAX)?;
    let mut people = input.grid_with(side, side, |input| input.int_in(0..=u32::MAX))?;

    let mut search = Search::new(&people);
    let mut changed_yesterday: Vec<_> = people.positions().collect();
    let mut changed_today = Vec::new();
    let mut days = 0;
    loop {
        for start in changed_yesterday.drain(..) {
            // A country is given out once a day, so its new population is never compared.
            let union = search.region(&people, start, |a, b| open_gaps.contains(&a.abs_diff(b)));
            if union.len() < 2 {
                continue;
            }
            let total: u64 = union.iter().map(|&country| u64::from(people[country])).sum();
            let share = (total / union.len() as u64) as u32;
            for &country in union {
                if people[country] != share {
                    people[country] = share;
                    changed_today.push(country);
                }
            }
        }
        if changed_today.is_empty() {
            return out.line(days);
        }
        days += 1;
        search.forget();
        changed_yesterday.append(&mut changed_today);
    }
}
