//! The largest matching of a bipartite graph, in O(E√V) time for E edges and V nodes.
//!
//! J. E. Hopcroft and R. M. Karp, "An n^(5/2) algorithm for maximum matchings in bipartite
//! graphs", SIAM Journal on Computing 2(4), 1973.
//!
//! A node with no mate is *free*. An *augmenting path* leads from a free left node to a free right
//! node, by unmatched (`---`) and matched (`===`) edges in turn. Flipping it adds one pair:
//!
//! ```text
//! level    0     1     2     3
//! before   a --- X === b --- Y      one pair:  bX
//! after    a === X --- b === Y      two pairs: aX and bY
//! ```
//!
//! Where there is no such path, the matching is the largest. Each *phase* costs O(E):
//!
//! 1. A breadth-first search from the free left nodes gives each node its level.
//! 2. Depth-first searches go down one level a step, and flip shortest paths that share no node.
//!
//! The shortest path grows with each phase. After √V phases, paths are so long that at most √V
//! more fit side by side. So there are at most 2√V phases.

use std::collections::VecDeque;

use petgraph::graph::NodeIndex;

use super::graph::{LineGraph, crossing};
use crate::board::{Half, Square};

/// The nodes of an augmenting path, from its free left end to its free right end.
pub type Path = Vec<NodeIndex>;

#[derive(Clone)]
pub struct Matching {
    mates: Vec<Option<NodeIndex>>,
}

/// Grows an empty matching into a largest one.
pub fn maximum_matching(graph: &LineGraph) -> Matching {
    let mut matching = Matching::of(graph, &[]);
    while !phase(graph, &mut matching).is_empty() {}
    matching
}

/// Flips shortest augmenting paths until all are blocked, and returns them.
pub fn phase(graph: &LineGraph, matching: &mut Matching) -> Vec<Path> {
    let mut levels = levels(graph, matching);
    let ends = matching.free(graph, Half::Right);
    let Some(shortest) = ends.filter_map(|end| levels[end.index()]).min() else {
        return Vec::new();
    };
    let roots: Vec<_> = matching.free(graph, Half::Left).collect();
    let mut paths = Vec::with_capacity(roots.len());
    for root in roots {
        if let Some(path) = find_path(graph, matching, &mut levels, root, shortest) {
            matching.flip(&path);
            paths.push(path);
        }
    }
    paths
}

/// The breadth-first search: for each node, its distance from a free left node, if it is reached.
pub fn levels(graph: &LineGraph, matching: &Matching) -> Vec<Option<usize>> {
    let mut levels = vec![None; graph.node_count()];
    let mut queue = VecDeque::with_capacity(graph.node_count());
    for root in matching.free(graph, Half::Left) {
        levels[root.index()] = Some(0);
        queue.push_back((root, 0));
    }
    while let Some((left, level)) = queue.pop_front() {
        for right in graph.neighbors(left) {
            if levels[right.index()].is_none() {
                levels[right.index()] = Some(level + 1);
                // From a right node, the only way on is its matched edge.
                if let Some(mate) = matching.mate(right) {
                    levels[mate.index()] = Some(level + 2);
                    queue.push_back((mate, level + 2));
                }
            }
        }
    }
    levels
}

/// The depth-first search: a path of `length` edges from `root` to a free right node.
fn find_path(
    graph: &LineGraph,
    matching: &Matching,
    levels: &mut [Option<usize>],
    root: NodeIndex,
    length: usize,
) -> Option<Path> {
    // The left nodes of the path so far, each with its neighbours that are not tried yet.
    let mut stack = vec![(root, graph.neighbors(root))];
    loop {
        let lefts = stack.len();
        let (_, untried) = stack.last_mut()?;
        let level = 2 * lefts - 1;
        let Some(right) = untried.find(|right| levels[right.index()] == Some(level)) else {
            stack.pop();
            continue;
        };
        // A node is visited once: after that it is on a path, or a dead end.
        levels[right.index()] = None;
        match matching.mate(right) {
            Some(left) if level < length => stack.push((left, graph.neighbors(left))),
            Some(_) => {}
            None => {
                let mut path = Path::new();
                for (left, _) in stack {
                    // Each left node but the root was reached from its mate.
                    path.extend(matching.mate(left));
                    path.push(left);
                }
                path.push(right);
                return Some(path);
            }
        }
    }
}

impl Matching {
    /// The matching of a legal placement, which is in reading order.
    pub fn of(graph: &LineGraph, placement: &[Square]) -> Self {
        let mut matching = Self { mates: vec![None; graph.node_count()] };
        for edge in graph.raw_edges() {
            if placement.binary_search(&edge.weight).is_ok() {
                matching.flip(&[edge.source(), edge.target()]);
            }
        }
        matching
    }

    /// The squares of the matched edges, in reading order.
    pub fn placement(&self, graph: &LineGraph) -> Vec<Square> {
        let lefts = graph.node_indices().filter(|&node| graph[node].half == Half::Left);
        let square = |left| crossing(graph, left, self.mate(left)?);
        let mut placement: Vec<_> = lefts.filter_map(square).collect();
        placement.sort_unstable();
        placement
    }

    /// The number of pairs.
    pub fn count(&self) -> usize {
        self.mates.iter().flatten().count() / 2
    }

    pub fn mate(&self, node: NodeIndex) -> Option<NodeIndex> {
        self.mates[node.index()]
    }

    /// Matches the first node with the second, the third with the fourth, and so on.
    pub fn flip(&mut self, path: &[NodeIndex]) {
        for pair in path.chunks_exact(2) {
            self.mates[pair[0].index()] = Some(pair[1]);
            self.mates[pair[1].index()] = Some(pair[0]);
        }
    }

    fn free(&self, graph: &LineGraph, half: Half) -> impl Iterator<Item = NodeIndex> {
        let is_free =
            move |&node: &NodeIndex| graph[node].half == half && self.mate(node).is_none();
        graph.node_indices().filter(is_free)
    }
}
