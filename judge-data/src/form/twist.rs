//! A twist draws part of a valid input anew, to give it what the problem's own shapes may lack:
//! limits, ties, values that stand for "not set", and boards that favour one direction.

use super::draft::{Draft, Fields};
use super::drawing::{Drawing, Manner};
use super::limit::Limit;
use super::style::Style::{High, Low, Marks, Ties, Tiny};
use crate::board::{Board, Pos};
use crate::patterns::{any_way, Dice};
use tool::Rng;

/// What to fill the form with, for a twist of the input whose values are `record`.
pub fn twist(record: &Fields, rng: &mut Rng) -> (Draft, Manner) {
    let style = rng.pick(&[Tiny, Tiny, Tiny, Low, High, Ties, Ties, Marks, Marks]);
    let draft = Draft { fields: record.clone(), style, full: false };
    (draft, Manner { twist: rng.pick(&[100, 100, 90, 50, 15]), mends: true, ..Manner::default() })
}

impl Drawing<'_> {
    /// The drafted `number`, or another in its place. One name in four is left alone.
    pub fn twisted(&mut self, name: &str, limit: &Limit, number: i64) -> i64 {
        let share = self.manner.twist;
        if share == 0 || self.whim(name) >> 62 == 0 || !self.rng.chance(share) {
            return number;
        }
        // A number on its own often says how much work there is, and a small input must be quick.
        self.any(name, limit).min(if self.in_list { i64::MAX } else { number })
    }

    /// A drafted `board` of amounts, with other amounts or with one change.
    pub fn twisted_amounts(&mut self, name: &str, board: &Board<i32>, limit: &Limit) -> Board<i32> {
        if self.rng.chance(40) {
            let values = [limit.fit(0), limit.ends().1, self.any(name, limit)];
            return self.upset(board, &values.map(|value| value as i32), &[]);
        }
        let was_in_list = std::mem::replace(&mut self.in_list, true);
        let board = board.map(|cell| self.twisted(name, limit, cell.into()) as i32);
        self.in_list = was_in_list;
        board
    }

    /// The drafted `board` with one change. It is made of `values`, the plainest first, and the
    /// cells that hold a `kept` value stay.
    pub fn upset(&mut self, board: &Board<i32>, values: &[i32], kept: &[i32]) -> Board<i32> {
        let (rng, size) = (&mut *self.rng, board.size());
        let (plain, wall, any) = (values[0], values[1 % values.len()], rng.pick(values));
        let count = rng.int(1..=3);
        let odd = Vec::from_iter((0..count).map(|_| (rng.spot(size), rng.pick(values))));
        let odd_at = |pos| odd.iter().find(|&&(at, _)| at == pos).map(|&(_, value)| value);
        let (line, by_rows, before) = (odd[0].0, rng.chance(50), rng.chance(50));
        let along = |pos: Pos| if by_rows { pos.0 } else { pos.1 };
        let change = rng.below(5);
        if change == 4 {
            return any_way(rng, board);
        }
        Board::build(size, |pos| match change {
            _ if kept.contains(&board[pos]) => board[pos],
            // A few odd cells, on a plain board or on this one.
            0 => odd_at(pos).unwrap_or(plain),
            1 => odd_at(pos).unwrap_or(board[pos]),
            // One side is all alike.
            2 if (along(pos) < along(line)) == before => any,
            // A wall with one gap, which forces a detour.
            3 if pos == line => plain,
            3 if along(pos) == along(line) => wall,
            _ => board[pos],
        })
    }
}
