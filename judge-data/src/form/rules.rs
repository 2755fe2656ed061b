//! What a statement guarantees about a board. A rule checks a board that was read, and repairs one
//! that was drawn.

use std::ops::RangeInclusive;

use crate::board::{Board, Pos};
use crate::patterns::Dice;
use tool::Rng;

pub enum Rule<'a, T> {
    /// The outermost rows and columns hold this.
    Border(T),
    At(Pos, T),
    /// Exactly one cell holds this.
    Once(T),
    /// So many cells hold one of these.
    Count(&'a [T], RangeInclusive<i32>),
    /// What is expected, and a repair that changes a board only if it breaks the rule.
    Own(&'a str, &'a dyn Fn(&mut Board<T>, &mut Rng)),
}

/// A rule that a board breaks.
pub struct Broken {
    pub row: i32,
    pub expected: String,
    pub found: String,
}

impl<T: Copy + PartialEq> Rule<'_, T> {
    /// The values that the rule counts, and how many of them there may be.
    pub(super) fn counted(&self) -> Option<(&[T], RangeInclusive<i32>)> {
        match self {
            Self::Once(value) => Some((std::slice::from_ref(value), 1..=1)),
            Self::Count(values, range) => Some((values, range.clone())),
            _ => None,
        }
    }

    /// What the rule puts at `pos`, whatever else is on the board.
    fn fixes(&self, board: &Board<T>, pos: Pos) -> Option<T> {
        match *self {
            Self::Border(value) if board.size().depth(pos) == 0 => Some(value),
            Self::At(at, value) if at == pos => Some(value),
            _ => None,
        }
    }

    /// `show` writes a value as the input does.
    pub(super) fn broken(&self, board: &Board<T>, show: fn(T) -> String) -> Option<Broken> {
        if let Some((values, range)) = self.counted() {
            let found: i32 = values.iter().map(|&value| board.count(value)).sum();
            let values = Vec::from_iter(values.iter().map(|&value| show(value))).join(" or ");
            let expected = match (range.start(), range.end()) {
                (1, 1) => format!("exactly one cell of {values}"),
                (low, high) => format!("{low} to {high} cells of {values}"),
            };
            let (row, count) = (board.size().0 - 1, found.to_string());
            return (!range.contains(&found)).then_some(Broken { row, expected, found: count });
        }
        let mut repaired = board.clone();
        self.place(&mut repaired, &mut Rng::new(0));
        let pos = board.positions().find(|&pos| repaired[pos] != board[pos])?;
        let expected = match *self {
            Self::Own(expected, _) => expected.to_owned(),
            Self::Border(value) => format!("only {} on the border", show(value)),
            _ => show(repaired[pos]),
        };
        Some(Broken { row: pos.0, expected, found: format!("{} at {pos}", show(board[pos])) })
    }

    fn place(&self, board: &mut Board<T>, rng: &mut Rng) {
        if let Self::Own(_, repair) = self {
            return repair(board, rng);
        }
        for pos in board.positions() {
            board[pos] = self.fixes(board, pos).unwrap_or(board[pos]);
        }
    }
}

/// Applies `rules` in order. `plain` replaces a value that there is too much of. With `fresh`, a
/// scarce value gets a count of its own: noise would always reach the most that is allowed.
pub fn repair<T: Copy + PartialEq>(
    rules: &[Rule<T>],
    board: &mut Board<T>,
    plain: T,
    fresh: bool,
    rng: &mut Rng,
) {
    for rule in rules {
        let Some((values, range)) = rule.counted() else {
            rule.place(board, rng);
            continue;
        };
        let holds = |board: &Board<T>, pos: Pos| values.contains(&board[pos]);
        let count = board.positions().filter(|&pos| holds(board, pos)).count() as i32;
        let (low, high, area) = (*range.start(), *range.end(), board.size().area() as i32);
        let wanted = if fresh && high < area && !values.contains(&plain) {
            rng.edgy(low..=high.min(area / 2).max(low))
        } else {
            count.min(high).max(low)
        };
        if wanted == count {
            continue;
        }
        let scarce = |value| {
            let mut counts = rules.iter().flat_map(Rule::counted);
            value != plain && counts.any(|(values, _)| values.contains(&value))
        };
        let free = |&pos: &Pos| {
            let fits = if count > wanted { holds(board, pos) } else { !scarce(board[pos]) };
            fits && holds(board, pos) == (count > wanted)
                && rules.iter().all(|rule| rule.fixes(board, pos).is_none())
        };
        let mut cells: Vec<Pos> = board.positions().filter(free).collect();
        rng.shuffle(&mut cells);
        for &pos in cells.iter().take(count.abs_diff(wanted) as usize) {
            board[pos] = if count > wanted { plain } else { rng.pick(values) };
        }
    }
}
