//! What no answer shows: the phases.

use super::graph::line_graph;
use super::hopcroft_karp::{Matching, levels, phase};
use crate::board::Half;
use crate::board::samples::{self, PIECES};

#[test]
fn each_plain_phase_takes_only_shortest_paths_and_blocks_them_all() {
    let mut longest = 0;
    for round in 0..300 {
        let graph = line_graph(&samples::random(20, 20, round), PIECES[round % 2]);
        let mut matching = Matching::of(&graph, &[]);
        let mut previous = 0;
        loop {
            let before = (levels(&graph, &matching), matching.clone());
            let paths = phase(&graph, &mut matching);
            let Some(length) = paths.first().map(Vec::len) else { break };
            assert!(length > previous && paths.iter().all(|path| path.len() == length));
            for node in graph.node_indices().filter(|&node| before.1.mate(node).is_none()) {
                let is_nearer = before.0[node.index()].is_some_and(|level| level + 1 < length);
                assert!(graph[node].half == Half::Left || !is_nearer);
            }
            for right in graph.node_indices().filter(|&node| graph[node].half == Half::Right) {
                if let Some(mate) = before.1.mate(right) {
                    let one_further = before.0[right.index()].map(|level| level + 1);
                    assert_eq!(before.0[mate.index()], one_further);
                }
            }
            previous = length;
            longest = longest.max(length);
        }
    }
    assert!(longest > 10);
}
