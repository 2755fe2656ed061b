/// The most vertices, and the most edges, that a solution should accept for a [`Graph`].
pub const MAX_GRAPH: usize = 10_000_000;

/// Edges as the input lists them, from which a [`Graph`] is made.
#[derive(Clone, Debug, Default)]
pub struct Edges<W = ()>(Vec<(u32, u32, W)>);

impl<W: Copy> Edges<W> {
    /// No edges yet.
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds an edge that leads one way. Where there are no weights, give `()`.
    /// Panics if a vertex does not fit in 32 bits.
    pub fn add(&mut self, from: usize, to: usize, weight: W) {
        assert!(u32::try_from(from | to).is_ok(), "no such vertex");
        self.0.push((from as u32, to as u32, weight));
    }

    /// Adds an edge in each direction.
    pub fn add_both_ways(&mut self, a: usize, b: usize, weight: W) {
        self.add(a, b, weight);
        self.add(b, a, weight);
    }
}

/// Adjacency lists: for each vertex, the edges that leave it, in the order in which they came.
///
/// The lists lie end to end in one `Vec`, which is quicker to fill and to walk than a `Vec` for
/// each vertex. A method panics if the graph has no such vertex.
///
/// ```
/// let mut roads = gridkit::Edges::new();
/// roads.add(1, 2, 70);
/// roads.add_both_ways(1, 3, 5);
/// let map = gridkit::Graph::new(3, roads);
/// assert_eq!(Vec::from_iter(map.edges_from(1)), [(2, 70), (3, 5)]);
/// assert_eq!(Vec::from_iter(map.neighbours(3)), [1]);
/// ```
#[doc(alias = "adjacency list", alias = "tree")]
#[derive(Clone, Debug)]
pub struct Graph<W = ()> {
    /// A vertex's list is `lists[starts[vertex]..starts[vertex + 1]]`.
    starts: Vec<usize>,
    lists: Vec<(u32, W)>,
}

impl<W: Copy> Graph<W> {
    /// The graph of `edges` on the vertices from 0 to `last`, so that they keep their numbers
    /// whether the input counts from 0 or from 1. A counting sort: O(vertices + edges).
    pub fn new(last: usize, Edges(edges): Edges<W>) -> Self {
        let mut starts = vec![0; last + 2];
        for &(from, to, _) in &edges {
            assert!(from.max(to) as usize <= last, "no such vertex");
            starts[from as usize] += 1;
        }
        for vertex in 0..=last {
            starts[vertex + 1] += starts[vertex];
        }
        // Each entry is now the end of its list, and reaches the start as the list is filled.
        let mut lists: Vec<_> = edges.iter().map(|&(_, to, weight)| (to, weight)).collect();
        for &(from, to, weight) in edges.iter().rev() {
            starts[from as usize] -= 1;
            lists[starts[from as usize]] = (to, weight);
        }
        Self { starts, lists }
    }

    /// Where each edge from `vertex` leads, and its weight.
    pub fn edges_from(&self, vertex: usize) -> impl Iterator<Item = (usize, W)> + '_ {
        let list = &self.lists[self.starts[vertex]..self.starts[vertex + 1]];
        list.iter().map(|&(to, weight)| (to as usize, weight))
    }

    /// [`edges_from`](Self::edges_from) without the weights.
    pub fn neighbours(&self, vertex: usize) -> impl Iterator<Item = usize> + '_ {
        self.edges_from(vertex).map(|(to, _)| to)
    }
}
