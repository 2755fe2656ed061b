use crate::for_seeds;
use gridkit::{Edges, Graph};

#[test]
fn a_graph_matches_a_list_for_each_vertex() {
    for_seeds(200, |rng| {
        let last = rng.below(8);
        let (mut edges, mut lists) = (Edges::new(), vec![Vec::new(); last + 1]);
        for weight in 0..rng.below(20) {
            let (from, to) = (rng.within(0..=last), rng.within(0..=last));
            lists[from].push((to, weight));
            if rng.chance(50) {
                edges.add(from, to, weight);
            } else {
                edges.add_both_ways(from, to, weight);
                lists[to].push((from, weight));
            }
        }
        let graph = Graph::new(last, edges);
        for (vertex, list) in lists.iter().enumerate() {
            assert_eq!(Vec::from_iter(graph.edges_from(vertex)), *list);
            assert!(graph.neighbours(vertex).eq(list.iter().map(|&(to, _)| to)));
        }
    });
}

#[test]
#[should_panic(expected = "no such vertex")]
fn an_edge_past_the_last_vertex_is_refused() {
    let mut edges = Edges::new();
    edges.add(1, 4, ());
    Graph::new(3, edges);
}
