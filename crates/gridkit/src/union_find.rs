/// Union-find: the numbers below some count, in groups that can be merged.
///
/// A call costs O(log count) on average, and usually far less. It panics if a number is not
/// below the count.
///
/// ```
/// let mut friends = gridkit::UnionFind::new(4);
/// assert!(friends.union(0, 1) && friends.union(1, 2));
/// assert!(!friends.union(2, 0));
/// assert_ne!(friends.find(0), friends.find(3));
/// ```
#[doc(alias = "dsu", alias = "disjoint set")]
#[derive(Clone, Debug)]
pub struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    /// Each number in a group of its own. Panics if `count` does not fit in 32 bits.
    pub fn new(count: usize) -> Self {
        Self { parents: (0..count.try_into().expect("too many numbers")).collect() }
    }

    /// The smallest number in the group of `number`.
    pub fn find(&mut self, number: usize) -> usize {
        let parent = self.parents[number];
        root(&mut self.parents, parent) as usize
    }

    /// Merges the groups of `a` and `b`, and says whether they were two.
    pub fn union(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[a.max(b)] = a.min(b) as u32;
        a != b
    }
}

/// The label that stands for all those merged with `label`, where a root is its own
/// parent. Halves the path on the way, which keeps later calls short.
#[inline]
pub(crate) fn root(parents: &mut [u32], mut label: u32) -> u32 {
    loop {
        let grandparent = parents[parents[label as usize] as usize];
        parents[label as usize] = grandparent;
        if parents[grandparent as usize] == grandparent {
            return grandparent;
        }
        label = grandparent;
    }
}
