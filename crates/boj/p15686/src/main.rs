//! BOJ 15686: 치킨 배달
//! <https://www.acmicpc.net/problem/15686>
//!
//! Keep M of the chicken shops, so that the houses' distances to their nearest one add up to least.
//!
//! Backtracking over combinations. The search carries each house's distance to the nearest shop
//! kept so far, so one more shop costs one pass over the houses, and choices that begin alike
//! share that work. O(2^shops × houses).
//!
//! The exam version: `judge-data/p15686/exam.py`.

use gridkit::{Input, Output, Pos, Result};

const EMPTY: u8 = 0;
const HOUSE: u8 = 1;
const SHOP: u8 = 2;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(1..=200)?;
    let keep = input.int_in(1..=20)?;
    let city = input.grid(side, side, EMPTY..=SHOP)?;
    let (houses, shops) = (city.positions_of(HOUSE), city.positions_of(SHOP));
    input.require(houses.len() <= 1000, "at most 1000 houses", houses.len())?;
    let enough = (keep..=20).contains(&shops.len());
    input.require(enough, format_args!("{keep} to 20 shops"), shops.len())?;

    let to_houses = |shop: &Pos| houses.iter().map(|&house| shop.manhattan(house) as i16).collect();
    let distances: Vec<_> = shops.iter().map(to_houses).collect();
    out.line(least_total(&distances, keep, &vec![i16::MAX; houses.len()]))
}

/// The least sum of distances with `keep` more of `shops`, each given by its distance to every
/// house. `nearest` is how far each house is from the shops already kept.
fn least_total(shops: &[Vec<i16>], keep: usize, nearest: &[i16]) -> i32 {
    if keep == 0 {
        return nearest.iter().map(|&distance| i32::from(distance)).sum();
    }
    let mut least = i32::MAX;
    for next in 0..=shops.len() - keep {
        let nearer: Vec<_> = nearest.iter().zip(&shops[next]).map(|(&a, &b)| a.min(b)).collect();
        least = least.min(least_total(&shops[next + 1..], keep - 1, &nearer));
    }
    least
}
