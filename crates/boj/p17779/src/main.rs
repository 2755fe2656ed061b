//! BOJ 17779: 게리맨더링 2
//! <https://www.acmicpc.net/problem/17779>
//!
//! A tilted rectangle cuts a city into five districts. How even can their populations be made?
//!
//! Prefix sums give a district in O(1). Call the cells left of a diagonal that runs down and to the
//! left from a cell its *wedge*. District 1 is the block above the top corner T, plus the wedge of
//! T, minus the wedge of the left corner L:
//!
//! ```text
//! b b b b .     b  block above T
//! w w w T .     w  wedge of T
//! w w 5 5 5     x  wedge of both T and L
//! x L 5 5 .
//! . . 5 . .
//! ```
//!
//! The districts form a pinwheel: turn the city by a quarter, and the next one looks just like
//! district 1. So one formula serves all four, and district 5 has the rest. O(N^4).
//!
//! The exam version: `judge-data/p17779/exam.py`.

use gridkit::{Dir, Grid, Input, Output, Pos, Result};

const DOWN_LEFT: Dir = Dir { down: 1, right: -1 };

/// The populations of a cell's block and wedge.
#[derive(Clone, Copy, Default)]
struct Sums {
    block: i32,
    wedge: i32,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let side = input.int_in(3..=200)?;
    let city = input.grid(side, side, 0..=10_000)?;

    let everyone: i32 = city.cells().iter().sum();
    let sums = [0, 1, 2, 3].map(|quarters| sums_when_turned(&city, quarters));
    let mut least = i32::MAX;
    for top in city.positions() {
        let Pos { row: x, col: y } = top;
        for d1 in 1..=y {
            for d2 in 1..(side - y).min(side.saturating_sub(x + d1)) {
                let (left, right) = (Pos::new(x + d1, y - d1), Pos::new(x + d2, y + d2));
                let bottom = Pos::new(x + d1 + d2, y - d1 + d2);
                let one = district(&sums[0], top, left);
                let three = district(&sums[1], left, bottom);
                let four = district(&sums[2], bottom, right);
                let two = district(&sums[3], right, top);
                least =
                    least.min(gap([one, two, three, four, everyone - one - two - three - four]));
            }
        }
    }
    out.line(least)
}

/// The population outside the side that runs anticlockwise from `corner` to `next`.
fn district(sums: &Grid<Sums>, corner: Pos, next: Pos) -> i32 {
    sums[corner].block + sums[corner].wedge - sums[next].wedge
}

fn gap(people: [i32; 5]) -> i32 {
    people.into_iter().fold(0, i32::max) - people.into_iter().fold(i32::MAX, i32::min)
}

/// Turns the city clockwise, takes its sums, and turns those back to where their cells were.
fn sums_when_turned(city: &Grid<i32>, quarters: usize) -> Grid<Sums> {
    if quarters > 0 {
        return sums_when_turned(&city.rotated(), quarters - 1).rotated_left();
    }
    let left_of = city.mapped(|pos| city.row_cells(pos.row)[..pos.col].iter().sum::<i32>());
    city.mapped(|pos| Sums {
        block: city.ray(pos, Dir::UP).skip(1).map(|above| left_of[above] + city[above]).sum(),
        wedge: city.ray(pos, DOWN_LEFT).map(|below| left_of[below]).sum(),
    })
}
