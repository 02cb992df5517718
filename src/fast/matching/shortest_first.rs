//! The start among holes. It decides how many phases remain, never the answer.

use super::hopcroft_karp::maximise;
use super::{Matching, forced};
use crate::fast::graph::{Dense, Graph, LineId, Lists, Turned};

/// A line keeps this many open cells at each of its ends. With fewer, phases on all cells remain.
const OUTER_CELLS: usize = 4;

/// Makes the forced moves, lets the shortest lines choose, and runs Hopcroft-Karp on the outer cells.
pub fn start(graph: &Dense) -> Matching {
    let mut matching = choose(graph);
    if !matching.free.is_empty() {
        maximise(&outer_cells(graph), &mut matching);
    }
    matching
}

/// The lines with the least choice choose first.
///
/// The distance between a line's outermost open cells comes before their number: it follows the
/// shape of the board, where the number also follows chance.
pub(super) fn choose(graph: &Dense) -> Matching {
    let mut matching = Matching::empty(graph);
    let mut free = graph.crossed().clone();
    forced::make_moves(graph, &mut matching, &mut free);
    let mut has_mate = vec![false; graph.lines().left];
    for (left, _) in matching.pairs() {
        has_mate[left as usize] = true;
    }
    let is_waiting = |&left: &LineId| !has_mate[left as usize] && graph.degree(left) > 0;
    let rank = |left| (graph.row(left).reach(), graph.degree(left), left);
    let mut order: Vec<_> = (0..has_mate.len() as LineId).filter(is_waiting).map(rank).collect();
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

/// The graph of the open cells that are nearest to the board's border.
///
/// On a full square, every largest placement has all its bishops on the border. Among random holes
/// they stay near it. So these few cells nearly always hold the answer, and their phases are cheap.
fn outer_cells(graph: &Dense) -> Lists {
    Lists::new(graph.lines(), |left, edges| {
        let inwards = graph.neighbours(left as LineId).zip(graph.row(left as LineId).backwards());
        for (first, last) in inwards.take(OUTER_CELLS).take_while(|(first, last)| first <= last) {
            edges.extend([first, last]);
        }
    })
}
