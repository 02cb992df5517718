//! The start among walls: push-relabel, with a budget of work.
//!
//! Among walls the last augmenting paths are long, and each phase of Hopcroft-Karp crosses the
//! whole board to find a few of them. Here every free left line moves on its own instead.
//!
//! A right line's *label* is at most the number of pairs between it and a free right line. A free
//! left line takes its neighbour with the lowest label, and so frees that one's old mate, which is
//! one step nearer to a free right line. Now and then a breadth-first search makes all labels exact.
//!
//! The budget is E√V steps, and Hopcroft-Karp runs afterwards. So the answer and the bound on the
//! time depend on nothing here.

mod greedy;
mod labels;
mod region;

use labels::{Labels, NO_PIECE};
use region::Region;

use super::Matching;
use crate::board::Half;
use crate::fast::graph::{Graph, NONE, Spot, Turned, Walled};
use crate::kernel::vectorised;

/// A search takes about as long as a push for one in this many lines.
const LINES_PER_PUSH: usize = 5;

/// With `is_shared`, the work is cut in two for two threads. The result does not depend on whether
/// they run side by side.
pub fn start(graph: &Walled, is_shared: bool) -> Matching {
    let lines = graph.lines();
    start_within(graph, is_shared, graph.edges() as u64 * (lines.left + lines.right).isqrt() as u64)
}

pub(super) fn start_within(graph: &Walled, is_shared: bool, budget: u64) -> Matching {
    let mut matching = Matching::empty(graph);
    let pieces = vectorised(
        #[inline(always)]
        || greedy::pieces(&graph.lines, &mut matching.mates),
    );
    if !pieces.contains(&NO_PIECE) {
        return matching;
    }

    let labels = Labels::new(&graph.lines, &matching.mates, pieces);
    let mut ends = labels.lines_where(Half::Right, |label| label == 0);
    let (mut work, mut seen) = (0, [Vec::new(), Vec::new()]);
    while work < budget {
        let mut free = labels.make_exact(&ends, &mut seen, is_shared);
        let turns = graph.lines().left / LINES_PER_PUSH / free.len().max(1) + 1;
        let mut region = Region::whole(&labels, &mut matching.mates);
        if is_shared {
            region.push_in_halves(&mut free, turns);
        } else {
            region.push(&mut free, turns);
        }
        work += region.work + graph.cells as u64;
        if free.is_empty() {
            break;
        }
        ends.retain(|&end| matching.mates[graph.lines.right.number(Spot(end))] == NONE);
    }
    drop((ends, seen));
    matching.free = labels.lines_where(Half::Left, |piece| piece == NO_PIECE);
    matching
}
