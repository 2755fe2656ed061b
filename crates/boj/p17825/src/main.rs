//! BOJ 17825: 주사위 윷놀이
//! <https://www.acmicpc.net/problem/17825>
//!
//! Move four pieces round a Yut Nori board with ten known rolls. What is the highest score?
//!
//! Backtracking over positions, not pieces. The pieces are alike, so a position is a bitmask of
//! the squares taken and the number still on the start: of 4^10 ways to pick the pieces, about one
//! in 24 is left. Branch and bound cuts most of those: no roll earns more than 40 points, so a line
//! of play ends as soon as even that would not beat the record.
//!
//! The exam version: `judge-data/p17825/exam.py`.

use gridkit::{Input, Output, Result};

const PIECES: u32 = 4;
const ROLLS: usize = 10;
const START: usize = 0;
const FINISH: usize = 32;
const MOST_POINTS: u32 = 40;

/// Each square has a number of its own, because points repeat.
#[rustfmt::skip]
const POINTS: [u32; FINISH + 1] = [
    0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, // 0-20: the rim
    13, 16, 19, // 21-23: from the rim's 10
    22, 24,     // 24-25: from 20
    28, 27, 26, // 26-28: from 30
    25, 30, 35, // 29-31: the middle
    0,
];

struct Game {
    /// For each turn, where its roll takes a piece from each square.
    targets: [[usize; FINISH]; ROLLS],
    record: u32,
}

fn main() {
    gridkit::run(solve);
}

fn solve(input: &mut Input, out: &mut Output) -> Result {
    let rolls: [u32; ROLLS] = input.ints_in(1..=5)?;
    let targets = rolls.map(|roll| std::array::from_fn(|square| destination(square, roll)));
    let mut game = Game { targets, record: 0 };
    game.play(0, PIECES, 0, 0);
    out.line(game.record)
}

fn red_arrow(square: usize) -> usize {
    match square {
        23 | 25 | 28 => 29,
        31 => 20,
        20 | FINISH => FINISH,
        _ => square + 1,
    }
}

/// Only the first step of a move can follow a blue arrow.
fn destination(square: usize, roll: u32) -> usize {
    let first = match square {
        5 => 21,
        10 => 24,
        15 => 26,
        _ => red_arrow(square),
    };
    (1..roll).fold(first, |square, _| red_arrow(square))
}

impl Game {
    /// Tries every move, with `waiting` pieces on the start and one on each square in `taken`.
    fn play(&mut self, turn: usize, waiting: u32, taken: u64, score: u32) {
        if score + MOST_POINTS * (ROLLS - turn) as u32 <= self.record {
            return;
        }
        if turn == ROLLS {
            self.record = score;
            return;
        }
        let mut untried = taken | u64::from(waiting > 0) << START;
        while untried != 0 {
            let from = untried.ilog2() as usize; // The furthest first, for an early high record.
            untried ^= 1 << from;
            let to = self.targets[turn][from];
            if taken & 1 << to == 0 {
                // Neither the start nor the finish is ever marked as taken.
                let taken = (taken | 1 << to) & !(1 << from | 1 << FINISH);
                let waiting = waiting - u32::from(from == START);
                self.play(turn + 1, waiting, taken, score + POINTS[to]);
            }
        }
    }
}
