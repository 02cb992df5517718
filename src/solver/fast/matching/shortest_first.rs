//! The initial matching in a matrix. It decides how many phases remain, but never the answer.

use super::karp_sipser;
use super::pairs::Pairs;
use crate::solver::fast::graph::{Graph, Matrix};

/// After the moves of Karp-Sipser, each left line takes its first free neighbour. The lines with the
/// least choice go first.
pub fn initial_matching(graph: &Matrix) -> Pairs {
    let mut matching = Pairs::empty(graph);
    let mut free_rights = graph.crossed();
    karp_sipser::make_moves(graph, &mut matching, &mut free_rights);

    let mut has_mate = vec![false; graph.line_counts().left];
    for pair in matching.pairs() {
        has_mate[pair.left as usize] = true;
    }
    let mut waiting: Vec<_> = graph.lefts().collect();
    waiting.retain(|&left| !has_mate[left as usize] && graph.degree(left) > 0);
    // The width counts before the degree: it follows the shape of the board, and not chance.
    waiting.sort_by_cached_key(|&left| (graph.row(left).width(), graph.degree(left)));
    for left in waiting {
        if let Some(right) = graph.row(left).first_in(&free_rights, 0) {
            free_rights.remove(right);
            matching.mates[right as usize] = left;
        } else {
            matching.free.push(left);
        }
    }
    matching
}
