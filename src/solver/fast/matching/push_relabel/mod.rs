//! An initial matching by push-relabel, with a budget of work.
//!
//! In a sparse graph the last augmenting paths are long, and each phase of Hopcroft-Karp crosses the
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
mod lowest;
mod push;
mod relabel;
mod shared;

use shared::Shared;

use super::pairs::Pairs;
use crate::board::Half;
use crate::kernel::vectorised;
use crate::solver::fast::graph::{LineNumber, NO_LINE, TwoWay};

/// Between two searches we make a push for one in this many left lines. With far more, the labels
/// are too stale to help. With far fewer, more searches are needed.
const LINES_PER_PUSH: usize = 4;

/// With `has_spare_thread`, the work is cut in two. The result does not depend on whether the two
/// parts really run side by side.
pub fn initial_matching(graph: &impl TwoWay, has_spare_thread: bool) -> Pairs {
    let counts = graph.line_counts();
    let budget = graph.cells() as u64 * (counts.left + counts.right).isqrt() as u64;
    initial_matching_within(graph, has_spare_thread, budget)
}

/// The same, until about `budget` cells have been looked at.
pub(super) fn initial_matching_within(
    graph: &impl TwoWay,
    has_spare_thread: bool,
    budget: u64,
) -> Pairs {
    let mut shared = Shared::new(graph);
    let free_lefts = vectorised(
        #[inline(always)]
        || greedy::first_matching(graph, &shared),
    );
    if !free_lefts.is_empty() {
        push_and_relabel(graph, &mut shared, free_lefts, has_spare_thread, budget);
    }
    shared.into_matching()
}

fn push_and_relabel(
    graph: &impl TwoWay,
    shared: &mut Shared,
    mut free_lefts: Vec<LineNumber>,
    has_spare_thread: bool,
    budget: u64,
) {
    let pushes = graph.line_counts().left / LINES_PER_PUSH;
    let mut free_rights = shared.free_lines(Half::Right);
    let mut work = 0;
    while !free_lefts.is_empty() && work < budget {
        free_rights.retain(|&right| shared.mate(Half::Right, right) == NO_LINE);
        let reached = relabel::make_labels_exact(graph, shared, &free_rights, has_spare_thread);
        // Pushes cannot help a left line that no search reaches.
        free_lefts.retain(|&left| reached.contains(left));
        let pushed = if has_spare_thread {
            push::in_two_regions(graph, shared, &free_lefts, pushes)
        } else {
            push::everywhere(graph, shared, free_lefts, pushes)
        };
        free_lefts = pushed.free;
        work += graph.cells() as u64 + pushed.work;
    }
}
