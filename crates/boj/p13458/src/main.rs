//! BOJ 13458: 시험 감독
//! <https://www.acmicpc.net/problem/13458>
//!
//! Every exam room has one chief, who watches B candidates, and assistants, who watch C each.
//! How many supervisors are needed?
//!
//! The rooms are independent, and each takes one division, rounded up. The total reaches
//! 10^12, so it needs 64 bits. O(N), and reading the rooms is most of the work.
//!
//! The exam version: `judge-data/p13458/exam.py`.

use gridkit::{Input, Output, Result};

const MOST_PEOPLE: u32 = 1_000_000_000;

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let count = input.int_in(1..=10_000_000)?;
    let rooms = input.list(count, 1..=MOST_PEOPLE)?;
    let [per_chief, per_assistant] = input.ints_in(1..=MOST_PEOPLE)?;

    let supervisors = |candidates: u32| {
        let unwatched = candidates.saturating_sub(per_chief);
        let assistants = (unwatched + per_assistant - 1) / per_assistant;
        1 + u64::from(assistants)
    };
    out.line(rooms.into_iter().map(supervisors).sum::<u64>())
}
