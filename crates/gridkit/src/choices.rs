//! Trying every way to choose. Items count by their place, not by their value, and
//! choices come in dictionary order of those places.

/// Every way to pick `count` of `items` where their order does not matter.
///
/// ```
/// let pairs: Vec<_> = gridkit::combinations(&[1, 2, 3], 2).collect();
/// assert_eq!(pairs, [[1, 2], [1, 3], [2, 3]]);
/// ```
#[doc(alias = "subsets", alias = "choose")]
pub fn combinations<T: Clone>(items: &[T], count: usize) -> impl Iterator<Item = Vec<T>> + '_ {
    let first = (count <= items.len()).then(|| (0..count).collect());
    choices(items, count, first, move |places| {
        // The last place that can move does, and those after it line up behind it.
        let last = (0..count).rfind(|&index| places[index] + count - index < items.len())?;
        let from = places[last] + 1;
        places[last..].iter_mut().zip(from..).for_each(|(place, next)| *place = next);
        Some(())
    })
}

/// Every way to line up `count` of `items`.
///
/// ```
/// let pairs: Vec<_> = gridkit::permutations(&[1, 2, 3], 2).collect();
/// assert_eq!(pairs, [[1, 2], [1, 3], [2, 1], [2, 3], [3, 1], [3, 2]]);
/// ```
pub fn permutations<T: Clone>(items: &[T], count: usize) -> impl Iterator<Item = Vec<T>> + '_ {
    let first = (count <= items.len()).then(|| (0..items.len()).collect());
    choices(items, count, first, move |places| {
        // With the unused places in their last order, the next full order changes the choice.
        places[count..].reverse();
        let pivot = places.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let larger = places.iter().rposition(|&place| place > places[pivot])?;
        places.swap(pivot, larger);
        places[pivot + 1..].reverse();
        Some(())
    })
}

/// Every way to fill `count` slots from `items`, where an item may be used again:
/// a direction for each camera, a move for each turn.
///
/// ```
/// let plans: Vec<_> = gridkit::sequences(&['L', 'R'], 2).map(String::from_iter).collect();
/// assert_eq!(plans, ["LL", "LR", "RL", "RR"]);
/// ```
#[doc(alias = "product")]
pub fn sequences<T: Clone>(items: &[T], count: usize) -> impl Iterator<Item = Vec<T>> + '_ {
    let first = (count == 0 || !items.is_empty()).then(|| vec![0; count]);
    choices(items, count, first, move |places| {
        let last = places.iter().rposition(|&place| place + 1 < items.len())?;
        places[last] += 1;
        places[last + 1..].fill(0);
        Some(())
    })
}

/// The items at the first `count` of `places`, for as long as `advance` finds new places.
fn choices<'a, T: Clone>(
    items: &'a [T],
    count: usize,
    mut places: Option<Vec<usize>>,
    advance: impl Fn(&mut [usize]) -> Option<()> + 'a,
) -> impl Iterator<Item = Vec<T>> + 'a {
    std::iter::from_fn(move || {
        let current = places.as_mut()?;
        let choice = current[..count].iter().map(|&place| items[place].clone()).collect();
        if advance(current).is_none() {
            places = None;
        }
        Some(choice)
    })
}
