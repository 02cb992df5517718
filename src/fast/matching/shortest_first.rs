//! The start among holes. It decides how many phases remain, never the answer.

use super::{Matching, forced};
use crate::fast::graph::{Dense, Graph, LineId};

/// Makes the forced moves, then lets the lines with the least choice choose first.
///
/// The distance between a line's outermost open cells comes before their number: it follows the
/// shape of the board, where the number also follows chance.
pub fn start(graph: &Dense) -> Matching {
    let mut matching = Matching::empty(graph);
    let mut free = graph.crossed().clone();
    forced::make_moves(graph, &mut matching, &mut free);
    let rank = |left| (graph.row(left).reach(), graph.degree(left), left);
    let mut is_waiting: Vec<_> =
        (0..graph.lines().left as LineId).map(|left| graph.degree(left) > 0).collect();
    matching.pairs().for_each(|(left, _)| is_waiting[left as usize] = false);
    let mut order: Vec<_> = (0..).zip(is_waiting).filter(|it| it.1).map(|it| rank(it.0)).collect();
    order.sort_unstable();
    for (.., left) in order {
        if let Some(right) = graph.row(left).first_shared(&free, 0) {
            free.remove_line(right);
            matching.mates[right as usize] = left;
        } else {
            matching.free.push(left);
        }
    }
    matching
}
