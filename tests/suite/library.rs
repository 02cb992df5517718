//! What a Rust programmer expects of the library at first use.

use std::collections::HashMap;

use bishops::{Cell, Edge, solve};
use petgraph::algo::maximum_matching;
use petgraph::graph::UnGraph;

use crate::common::{CLOSED, PIECES, Random, squares};

#[test]
fn the_edges_make_a_graph_whose_matching_is_our_answer() {
    let mut random = Random::new(46);
    for round in 0..300 {
        let board = random.board(1 + round % 23, 1 + round % 20, CLOSED[round % 3]);
        for piece in PIECES {
            let mut graph = UnGraph::new_undirected();
            let mut nodes = HashMap::new();
            for Edge { square, left, right } in board.edges(piece) {
                assert_ne!(left, right);
                assert_eq!(board.lines_through(square, piece), Some([left, right]));
                let mut node = |line| *nodes.entry(line).or_insert_with(|| graph.add_node(()));
                let [left, right] = [node(left), node(right)];
                graph.add_edge(left, right, square);
            }
            assert!(graph.edge_weights().eq(&squares(&board, Cell::Open)));
            assert_eq!(maximum_matching(&graph).len(), solve(&board, piece).count(), "{board}");
        }
    }
}
