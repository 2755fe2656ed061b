use std::collections::{BTreeSet, VecDeque};

/// Breadth-first search over states of any kind: a whole board, a word, a number
/// without a bound.
///
/// The iterator gives each state that `moves` can reach from `starts` once, with
/// the fewest moves to it, the nearest first. It searches only as far as it is
/// read, so `find` stops early, even among endlessly many states. Each move costs
/// O(log states); where the states can be counted,
/// [`explore_dense`](crate::explore_dense) is many times faster.
///
/// ```
/// // From 5 to 17 by -1, +1 or doubling.
/// let found = gridkit::explore([5], |&n| [n - 1, n + 1, n * 2]).find(|&(n, _)| n == 17);
/// assert_eq!(found, Some((17, 4)));
/// ```
#[doc(alias = "bfs")]
pub fn explore<S: Ord + Clone, I: IntoIterator<Item = S>>(
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(&S) -> I,
) -> impl Iterator<Item = (S, usize)> {
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::new();
    queue.extend(starts.into_iter().filter(|start| seen.insert(start.clone())).map(|s| (s, 0)));
    std::iter::from_fn(move || {
        let (state, steps) = queue.pop_front()?;
        for next in moves(&state) {
            if seen.insert(next.clone()) {
                queue.push_back((next, steps + 1));
            }
        }
        Some((state, steps))
    })
}
