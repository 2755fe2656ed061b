use crate::for_seeds;
use gridkit::{combinations, exact_cover, permutations, sequences};

/// Every list of `count` numbers below `base`, by counting in that base.
fn all_lists(base: usize, count: u32) -> Vec<Vec<usize>> {
    let digits = |n: usize| (0..count).rev().map(|place| n / base.pow(place) % base).collect();
    (0..base.pow(count)).map(digits).collect()
}

#[test]
fn choices_are_the_fitting_lists_in_order() {
    for (base, count) in (0..=5).flat_map(|base| (0..=6).map(move |count| (base, count))) {
        let items: Vec<_> = (0..base).collect();
        let mut lists = all_lists(base, count as u32);
        assert_eq!(sequences(&items, count).collect::<Vec<_>>(), lists);
        lists.retain(|list| (0..count).all(|index| !list[..index].contains(&list[index])));
        assert_eq!(permutations(&items, count).collect::<Vec<_>>(), lists);
        lists.retain(|list| list.windows(2).all(|pair| pair[0] < pair[1]));
        assert_eq!(combinations(&items, count).collect::<Vec<_>>(), lists);
    }
}

#[test]
fn an_exact_cover_is_found_whenever_some_subset_is_one() {
    for_seeds(400, |rng| {
        let needs = rng.pick(&[3, 6, 7, 9]);
        let mut pool: Vec<u16> = (0..needs).collect();
        let options: Vec<_> = (0..rng.below(11))
            .map(|_| {
                rng.shuffle(&mut pool);
                [pool[0], pool[1], pool[2]]
            })
            .collect();
        let covers = |chosen: Vec<usize>| {
            let mut met: Vec<_> = chosen.iter().flat_map(|&option| options[option]).collect();
            met.sort_unstable();
            met.into_iter().eq(0..needs)
        };
        let subset = |bits: u32| (0..options.len()).filter(|at| bits >> at & 1 == 1).collect();
        let exists = (0..1 << options.len()).map(subset).any(covers);
        assert_eq!(exact_cover(needs.into(), &options).map(covers), exists.then_some(true));
    });
}
