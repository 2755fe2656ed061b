//! BOJ 1967: 트리의 지름.

use std::cmp::Reverse;

use crate::model::*;

mistakes! {
    THROUGH_ROOT "takes it that the longest path goes through the root"
        "가장 긴 경로가 루트를 지난다고 가정한다",
    TWO_CHILDREN "looks at two children of a node at most" "한 노드의 자식을 둘까지만 본다",
    DOWNWARDS_ONLY "follows edges only from parent to child" "간선을 부모에서 자식 쪽으로만 따라간다",
    CHILD_AFTER_PARENT "takes it that a child's number is above its parent's"
        "자식의 번호가 부모보다 크다고 가정한다",
}

pub struct Tree(Graph);

impl Model for Tree {
    const KIND: Option<Kind> = Some(Kind::GRAPH);
    const MISTAKES: &'static [Mistake] = MISTAKES;
    // The site accepts a search from every node, and only a star lets that finish at full size.
    const EXTREMES: &'static [Extreme] = &[
        ("hard-random", |_| draft! { "n" => 4000 }),
        ("hard-path", |_| draft! { "n" => 4000 }.styled(Style::Path)),
        ("hard-grid", |_| draft! { "n" => 4000 }.styled(Style::Grid)),
        ("beyond-hard-path", |_| Draft::default().styled(Style::Path).full()),
    ];

    fn input(form: &mut Form) -> Result<Self> {
        let nodes = form.line().vertices("n", 1..=10_000)?;
        form.tree("edges", nodes, &[Directed, InOrder, Weights(1..=100)]).map(Self)
    }

    /// A path has one highest node, and from there it takes the two longest ways down.
    fn solve(&self, run: &Run) -> Result<String> {
        let children = run.links(&self.0);
        let (depths, mut nodes) = (distances(&children, 1), Vec::from_iter(1..children.len()));
        nodes.sort_by_key(|&node| Reverse((run.or(depths[node], CHILD_AFTER_PARENT, None), node)));
        let (mut down, mut longest) = (vec![0; children.len()], 0);
        for node in nodes {
            let (mut first, mut second) = (0, 0);
            for &(child, weight) in children[node].iter().take(run.or(usize::MAX, TWO_CHILDREN, 2))
            {
                let way = weight + down[child];
                (first, second) = (first.max(way), second.max(first.min(way)));
            }
            down[node] = first;
            if node == 1 || !run.makes(THROUGH_ROOT) {
                longest = longest.max(first + run.or(second, DOWNWARDS_ONLY, 0));
            }
        }
        Ok(lines([longest]))
    }
}
