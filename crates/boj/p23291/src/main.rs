//! BOJ 23291: 어항 정리
//! <https://www.acmicpc.net/problem/23291>
//!
//! Tanks are piled up in two ways, and neighbours share fish. How many tidyings even them out?
//!
//! How the tanks are piled depends on their number only, not on the fish. So both piles are built
//! once, out of the tanks' places in the row, and each boils down to the pairs that touch and the
//! order of the new row. A tidying is then O(N). Sharing never widens the range, and the fewest
//! rise by 1 each time, so it ends.
//!
//! The exam version: `judge-data/p23291/exam.py`.

use gridkit::{Input, Output, Result};

/// Columns from left to right, each from the bottom up, of places in the row.
type Pile = Vec<Vec<usize>>;

/// What piling up and flattening again does.
struct Plan {
    touching: Vec<(usize, usize)>,
    new_row: Vec<usize>,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let count = input.int_in(4..=10_000)?;
    input.ensure(count % 4 == 0, "a multiple of 4")?;
    let allowed = input.int_in(0..=i32::MAX)?;
    let mut tanks = input.list(count, 1..=100_000_000)?;

    let row: Pile = (0..count).map(|place| vec![place]).collect();
    let (rolled, folded) = (Plan::of(&roll_up(row.clone())), Plan::of(&fold(fold(row))));
    let mut tidyings = 0;
    loop {
        let fewest = tanks.iter().copied().fold(i32::MAX, i32::min);
        if tanks.iter().all(|&fish| fish - fewest <= allowed) {
            return out.line(tidyings);
        }
        tanks.iter_mut().for_each(|fish| *fish += i32::from(*fish == fewest));
        tanks = rolled.share_and_flatten(&tanks);
        tanks = folded.share_and_flatten(&tanks);
        tidyings += 1;
    }
}

fn roll_up(mut pile: Pile) -> Pile {
    let mut width = 1;
    while width + pile[0].len() <= pile.len() {
        let lifted: Pile = pile.drain(..width).collect();
        // Turned clockwise, the rightmost column lies lowest, with its bottom on the left.
        for column in lifted.iter().rev() {
            pile.iter_mut().zip(column).for_each(|(below, &tank)| below.push(tank));
        }
        width = lifted[0].len();
    }
    pile
}

fn fold(mut left: Pile) -> Pile {
    let mut right = left.split_off(left.len() / 2);
    for (below, above) in right.iter_mut().zip(left.iter().rev()) {
        below.extend(above.iter().rev());
    }
    right
}

impl Plan {
    fn of(pile: &Pile) -> Self {
        let stacked = pile.iter().flat_map(|column| column.iter().zip(&column[1..]));
        let side_by_side = pile.windows(2).flat_map(|two| two[0].iter().zip(&two[1]));
        let touching = stacked.chain(side_by_side).map(|(&a, &b)| (a, b)).collect();
        Self { touching, new_row: pile.concat() }
    }

    fn share_and_flatten(&self, tanks: &[i32]) -> Vec<i32> {
        let mut after = tanks.to_vec();
        for &(a, b) in &self.touching {
            let moving = (tanks[a] - tanks[b]) / 5; // Towards 0, so right for either sign.
            after[a] -= moving;
            after[b] += moving;
        }
        self.new_row.iter().map(|&place| after[place]).collect()
    }
}
