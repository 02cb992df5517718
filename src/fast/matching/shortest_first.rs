//! The start among holes. It decides how many phases remain, never the answer.

use super::{Matching, forced};
use crate::fast::graph::Dense;

/// Makes the forced moves, then lets the lines with the least choice choose first.
///
/// The distance between a line's outermost open cells comes before their number: it follows the
/// shape of the board, where the number also follows chance.
pub fn start(graph: &Dense) -> Matching {
    let mut matching = Matching::empty(graph);
    let mut free = graph.crossed().clone();
    forced::make_moves(graph, &mut matching, &mut free);
    let rank = |left| (graph.row(left).reach(), graph.degree(left), left);
    let mut order: Vec<_> = matching.free_lefts().map(rank).collect();
    order.sort_unstable();
    for (.., left) in order {
        if let Some(right) = graph.row(left).first_shared(&free, 0) {
            free.remove_line(right);
            matching.augment(right, [left]);
        }
    }
    matching
}
