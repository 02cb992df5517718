//! The start among many walls: push-relabel, with a budget of work.
//!
//! Among walls the last augmenting paths are long, and each phase of Hopcroft-Karp crosses the
//! whole board to find a few of them. Here every free left line moves on its own instead.
//!
//! A right line's *label* estimates how many pairs lie between it and a free right line. In a
//! *push*, a free left line takes its neighbour with the lowest label. That one's old mate becomes
//! free, and is one step nearer to a free right line. Below, `===` is a pair:
//!
//! ```text
//! label           2           1           0
//! before    a --- X === b --- Y === c --- Z
//! push a    a === X --- b --- Y === c --- Z      now b is free
//! push b    a === X --- b === Y --- c --- Z      now c is free
//! push c    a === X --- b === Y --- c === Z      one more pair
//! ```
//!
//! Pushes make the labels too low, so now and then a breadth-first search *relabels* all lines.
//! The budget is E√V steps, and Hopcroft-Karp runs afterwards. So neither the answer nor the bound
//! on the time depends on this folder.
//!
//! A. V. Goldberg and R. E. Tarjan, "A new approach to the maximum-flow problem", Journal of the
//! ACM 35(4), 1988.

mod greedy;
mod labels;
mod lowest;
mod pieces;
mod push;
mod relabel;

use labels::Labels;
use pieces::Pieces;
use push::Region;
use relabel::Relabeller;

use super::pairs::Pairs;
use crate::fast::graph::walled::Spot;
use crate::fast::graph::{Graph, Walled};
use crate::kernel::vectorised;

/// One relabelling takes about as long as a push for one in this many lines. We give the two steps
/// equal time.
const LINES_PER_PUSH: usize = 5;

/// With `has_spare_thread`, the work is cut in two. The result does not depend on whether the two
/// parts really run side by side.
pub fn start(graph: &Walled, has_spare_thread: bool) -> Pairs<Walled> {
    let counts = graph.line_counts();
    let budget = graph.edges as u64 * (counts.left + counts.right).isqrt() as u64;
    start_within(graph, has_spare_thread, budget)
}

/// The same, until about `budget` cells have been looked at.
pub(super) fn start_within(graph: &Walled, has_spare_thread: bool, budget: u64) -> Pairs<Walled> {
    let mut matching = Pairs::empty(graph);
    let pieces = vectorised(
        #[inline(always)]
        || greedy::first_matching(&graph.lines, &mut matching.mates),
    );
    if pieces.has_free_line() {
        push_and_relabel(graph, &pieces, &mut matching.mates, has_spare_thread, budget);
        matching.free = graph.lines.left.runs.lines_where(|left| pieces.position(left).is_none());
    }
    matching
}

fn push_and_relabel(
    graph: &Walled,
    pieces: &Pieces,
    mates: &mut [Spot],
    has_spare_thread: bool,
    budget: u64,
) {
    let lines = &graph.lines;
    let labels = Labels::new(&lines.right);
    let mut relabeller = Relabeller::new(lines, &labels, pieces, has_spare_thread);
    let mut free_rights = lines.right.runs.lines_where(|right| mates[right] == Spot::NONE);
    let mut work = 0;
    while work < budget {
        let mut free_lefts = relabeller.make_labels_exact(&free_rights);
        work += graph.clear_cells as u64;

        let pushes = lines.left.count / LINES_PER_PUSH;
        let turns = pushes / free_lefts.len().max(1) + 1;
        let mut region = Region::whole(lines, &labels, pieces, mates);
        if has_spare_thread {
            region.push_in_two_parts(&mut free_lefts, turns);
        } else {
            region.push(&mut free_lefts, turns);
        }
        work += region.work;
        if free_lefts.is_empty() {
            return;
        }
        free_rights.retain(|&right| mates[lines.right.number(right)] == Spot::NONE);
    }
}
