//! BOJ 14889: 스타트와 링크
//! <https://www.acmicpc.net/problem/14889>
//!
//! Split N people into two equal teams, each as strong as the sum of S over its pairs.
//! How close can the two strengths be?
//!
//! The pairs need never be listed. Let a person's weight be the sum of their row and their column
//! of S. A team's weights count its own pairs twice, mixed pairs once and the other team's pairs
//! not at all, while the whole table counts every pair once. So
//!
//! ```text
//! strength(Start) - strength(Link) = weights of Start - sum of S
//! ```
//!
//! What is left is a subset sum: choose N / 2 weights that come closest to the sum of S. Meet in
//! the middle: list the sums in each half of the people, and find each one's best partner in the
//! other half by binary search. O(N × 2^(N/2)): 2,048 sums in place of 184,756 teams.
//!
//! The exam version: `judge-data/p14889/exam.py`.

use gridkit::{Input, Output, Pos, Result};

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let people = input.int_in(2..=40)?;
    input.ensure(people % 2 == 0, "an even number of people")?;
    let table = input.grid(people, people, 0..=1_000_000_i64)?;
    let alone = (0..people).all(|person| table[Pos::new(person, person)] == 0);
    input.require(alone, "0 all along the diagonal", "another number")?;

    let mut weights = vec![0; people];
    for pos in table.positions() {
        weights[pos.row] += table[pos];
        weights[pos.col] += table[pos];
    }
    out.line(smallest_gap(&weights, table.cells().iter().sum()))
}

/// How close to `target` half of the weights can add up.
fn smallest_gap(weights: &[i64], target: i64) -> i64 {
    let (front, back) = weights.split_at(weights.len() / 2);
    let mut smallest = i64::MAX;
    // The more of the team come from the front half, the fewer come from the back.
    for (sums, mut partners) in
        sums_by_count(front).into_iter().zip(sums_by_count(back).into_iter().rev())
    {
        partners.sort_unstable();
        for sum in sums {
            let above = partners.partition_point(|partner| sum + partner < target);
            for partner in partners[above.saturating_sub(1)..].iter().take(2) {
                smallest = smallest.min((sum + partner - target).abs());
            }
        }
    }
    smallest
}

/// Item k lists the sum of every choice of k weights.
fn sums_by_count(weights: &[i64]) -> Vec<Vec<i64>> {
    let mut sums = vec![Vec::new(); weights.len() + 1];
    sums[0].push(0);
    for weight in weights {
        // Downwards, so that no choice takes this weight twice.
        for count in (0..weights.len()).rev() {
            let extended: Vec<_> = sums[count].iter().map(|sum| sum + weight).collect();
            sums[count + 1].extend(extended);
        }
    }
    sums
}
