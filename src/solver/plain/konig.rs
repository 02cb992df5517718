//! König's theorem: a largest matching gives a *vertex cover* of the same size, a set of lines that holds
//! every open cell. A line holds one piece at most, so the cover proves that no more pieces fit.

use petgraph::graph::NodeIndex;

use super::graph::LineGraph;
use super::hopcroft_karp::{Matching, levels};
use crate::board::Half;

/// The right lines that the last search reaches, and the left lines that it does not reach.
///
/// They cover every edge: if the search reaches an edge's left end, it reaches its right end too.
/// And they are one line of each pair: the search reaches both lines of a pair or neither, it
/// starts from every free left line, and it finds no free right line.
pub fn cover(graph: &LineGraph, largest: &Matching) -> Vec<NodeIndex> {
    let levels = levels(graph, largest);
    let is_in_cover = |node: &NodeIndex| {
        let is_reached = levels[node.index()].is_some();
        match graph[*node].half {
            Half::Left => !is_reached,
            Half::Right => is_reached,
        }
    };
    graph.node_indices().filter(is_in_cover).collect()
}
