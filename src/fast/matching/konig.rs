//! König's theorem: a maximum matching yields a cover of the same size.

use petgraph::visit::{Bfs, VisitMap, Visitable};

use super::Matching;
use crate::fast::graph::{Graph, Node, Oriented};

/// Chooses one line of each pair, so that the chosen lines cover every edge. O(E).
///
/// Yields, in the order of [`Matching::pairs`], 0 for the left line and 1 for the right.
/// The right line is chosen where an alternating path from a free left line reaches it.
pub fn cover(graph: &impl Graph, matching: &Matching) -> impl Iterator<Item = usize> {
    let graph = Oriented { graph, mates: &matching.left_of };
    let mut search = Bfs {
        stack: matching.free_lefts().map(Node::Left).collect(),
        discovered: graph.visit_map(),
    };
    while search.next(graph).is_some() {}
    let reached = search.discovered;
    let side = move |(_, right)| usize::from(reached.is_visited(&Node::Right(right)));
    matching.pairs().map(side)
}
