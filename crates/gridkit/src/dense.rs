//! Searches over states that can be numbered, so that a plain table holds what is known.

use crate::Pos;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// A state for [`explore_dense`], [`zero_one_bfs`] and [`dijkstra`]: a `usize`, a [`Pos`],
/// or a pair of states, such as a cell and the keys held.
///
/// A search is given `bounds`, a value of the same type in which each part is one more than
/// its largest: `(Pos::new(rows, cols), 64)`. It ignores starts and moves beyond them.
pub trait State: Copy {
    /// How many states lie within `bounds`.
    fn count(bounds: Self) -> usize;

    /// This state's own number below that count, unless it is beyond `bounds`.
    fn number(self, bounds: Self) -> Option<usize>;
}

impl State for usize {
    fn count(bounds: Self) -> usize {
        bounds
    }

    fn number(self, bounds: Self) -> Option<usize> {
        (self < bounds).then_some(self)
    }
}

impl State for Pos {
    fn count(bounds: Self) -> usize {
        bounds.row * bounds.col
    }

    #[inline]
    fn number(self, bounds: Self) -> Option<usize> {
        (self.col, self.row).number((bounds.col, bounds.row))
    }
}

impl<A: State, B: State> State for (A, B) {
    fn count(bounds: Self) -> usize {
        A::count(bounds.0) * B::count(bounds.1)
    }

    fn number(self, bounds: Self) -> Option<usize> {
        Some(self.0.number(bounds.0)? + self.1.number(bounds.1)? * A::count(bounds.0))
    }
}

/// Breadth-first search over the [`State`]s within `bounds`, by those `moves` that
/// `can_step(from, to)` allows. That is asked only about new states within `bounds`.
///
/// As with [`explore`](crate::explore), the iterator gives each state that can be reached
/// from `starts` once, with the fewest moves to it, the nearest first, and searches only as
/// far as it is read. Each move costs O(1), and each state within `bounds` a byte.
///
/// ```
/// // From 5 to 17 by -1, +1 or doubling, among the numbers below 100 that do not end in 8.
/// let moves = |n: usize| [n.saturating_sub(1), n + 1, n * 2];
/// let mut numbers = gridkit::explore_dense(100, [5], moves, |_, to| to % 10 != 8);
/// assert_eq!(numbers.find(|&(n, _)| n == 17), Some((17, 6)));
/// ```
#[doc(alias = "bfs")]
pub fn explore_dense<S: State, I: IntoIterator<Item = S>>(
    bounds: S,
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(S) -> I,
    mut can_step: impl FnMut(S, S) -> bool,
) -> impl Iterator<Item = (S, usize)> {
    let mut seen = vec![false; S::count(bounds)];
    let mut queue = VecDeque::new();
    for start in starts {
        if let Some(seen @ false) = start.number(bounds).map(|number| &mut seen[number]) {
            *seen = true;
            queue.push_back((start, 0));
        }
    }
    std::iter::from_fn(move || {
        let (state, steps) = queue.pop_front()?;
        for next in moves(state) {
            let Some(number) = next.number(bounds) else { continue };
            if !seen[number] && can_step(state, next) {
                seen[number] = true;
                queue.push_back((next, steps + 1));
            }
        }
        Some((state, steps))
    })
}

/// [`dijkstra`] where each move costs 0 or 1. A deque takes the place of the heap: a free
/// move goes to its front and any other to its back, so each costs O(1).
/// Panics if a move costs more than 1.
///
/// ```
/// // From 5 to 17, where doubling is free.
/// let moves = |n: usize| [(n.saturating_sub(1), 1), (n + 1, 1), (n * 2, 0)];
/// let found = gridkit::zero_one_bfs(100, [5], moves).find(|&(n, _)| n == 17);
/// assert_eq!(found, Some((17, 2)));
/// ```
#[doc(alias = "0-1 bfs")]
pub fn zero_one_bfs<S: State, I: IntoIterator<Item = (S, usize)>>(
    bounds: S,
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(S) -> I,
) -> impl Iterator<Item = (S, usize)> {
    let mut costs = Costs::new(bounds);
    let starts = starts.into_iter().filter(|&start| costs.lower(start, 0));
    let mut deque: VecDeque<_> = starts.map(|start| (start, 0)).collect();
    std::iter::from_fn(move || {
        let (state, cost) = std::iter::from_fn(|| deque.pop_front())
            .find(|&(state, cost)| costs.is_least(state, cost))?;
        for (next, extra) in moves(state) {
            assert!(extra <= 1, "a move costs more than 1");
            match costs.lower(next, cost + extra) {
                true if extra == 0 => deque.push_front((next, cost)),
                true => deque.push_back((next, cost + 1)),
                false => {}
            }
        }
        Some((state, cost))
    })
}

/// Dijkstra's algorithm over the [`State`]s within `bounds`, where `moves` gives each next
/// state with the cost of that move.
///
/// The iterator gives each state that can be reached from `starts` once, with its least total
/// cost, the cheapest first, and searches only as far as it is read. Each move costs
/// O(log moves), and each state within `bounds` a `usize`. A total that reaches `usize::MAX`
/// counts as no way.
///
/// ```
/// let roads = [vec![(1, 7), (2, 2)], vec![], vec![(1, 3)]];
/// let towns: Vec<_> = gridkit::dijkstra(3, [0], |town| roads[town].iter().copied()).collect();
/// assert_eq!(towns, [(0, 0), (2, 2), (1, 5)]);
/// ```
#[doc(alias = "shortest path")]
pub fn dijkstra<S: State + Ord, I: IntoIterator<Item = (S, usize)>>(
    bounds: S,
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(S) -> I,
) -> impl Iterator<Item = (S, usize)> {
    let mut costs = Costs::new(bounds);
    let starts = starts.into_iter().filter(|&start| costs.lower(start, 0));
    let mut heap: BinaryHeap<_> = starts.map(|start| Reverse((0_usize, start))).collect();
    std::iter::from_fn(move || {
        let Reverse((cost, state)) = std::iter::from_fn(|| heap.pop())
            .find(|&Reverse((cost, state))| costs.is_least(state, cost))?;
        for (next, extra) in moves(state) {
            let total = cost.saturating_add(extra);
            if costs.lower(next, total) {
                heap.push(Reverse((total, next)));
            }
        }
        Some((state, cost))
    })
}

/// The least cost found so far for each state.
struct Costs<S> {
    bounds: S,
    least: Vec<usize>,
}

impl<S: State> Costs<S> {
    fn new(bounds: S) -> Self {
        Self { bounds, least: vec![usize::MAX; S::count(bounds)] }
    }

    /// Records `cost` if it is better, and says whether it was.
    fn lower(&mut self, state: S, cost: usize) -> bool {
        let better = state.number(self.bounds).filter(|&number| cost < self.least[number]);
        better.map(|number| self.least[number] = cost).is_some()
    }

    /// False for a queue entry that a cheaper one has overtaken.
    fn is_least(&self, state: S, cost: usize) -> bool {
        state.number(self.bounds).is_some_and(|number| self.least[number] == cost)
    }
}
