//! The initial matching on a board without walls. It decides how many phases remain, but never the answer.

use super::hopcroft_karp::run_phases;
use super::karp_sipser;
use super::pairs::Pairs;
use crate::solver::fast::graph::{Graph, Lists, Matrix};

/// A line keeps this many open cells at each of its ends. With fewer, phases on all cells remain.
const OUTER_CELLS: usize = 4;

/// Makes the moves of Karp-Sipser, lets the shortest lines choose, and runs Hopcroft-Karp on the outer cells.
pub fn initial_matching(graph: &Matrix) -> Pairs {
    let mut matching = choose(graph);
    if !matching.free.is_empty() {
        // Both graphs know their lines by the same numbers.
        run_phases(&outer_cells(graph), &mut matching, usize::MAX);
    }
    matching
}

/// After the moves of Karp-Sipser, each left line takes its first free neighbour. The lines with the least
/// choice go first.
pub(super) fn choose(graph: &Matrix) -> Pairs {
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

/// The graph of the open cells that are nearest to the board's border.
///
/// On a full square, every largest placement has all its bishops on the border. Among random holes
/// they stay near it. So these few cells nearly always hold the answer, and their phases are cheap.
fn outer_cells(graph: &Matrix) -> Lists {
    Lists::new(graph.line_counts(), |left, edges| {
        let row = graph.row(left);
        for (from_start, from_end) in row.forwards().zip(row.backwards()).take(OUTER_CELLS) {
            let have_passed_each_other = from_start > from_end;
            if have_passed_each_other {
                break;
            }
            edges.extend([from_start, from_end]);
        }
    })
}
