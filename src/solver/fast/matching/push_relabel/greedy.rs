//! The first matching: each left line takes its free neighbour with the lowest rank.

use std::sync::atomic::Ordering::Relaxed;

use super::lowest::Candidate;
use super::shared::{FAR, Shared};
use crate::board::Half;
use crate::solver::fast::graph::{LineNumber, TwoWay};

/// Returns the left lines that stay free. Here the label of a free right line is its rank, and that
/// of a taken one is `FAR`.
#[inline(always)]
pub fn first_matching(graph: &impl TwoWay, shared: &Shared) -> Vec<LineNumber> {
    let mut free = Vec::new();
    for left in graph.greedy_order() {
        let mut lowest = Candidate::WORST;
        for crossing in graph.crossings(Half::Left, left) {
            lowest = lowest.min(Candidate::new(shared.labels[crossing].load(Relaxed), crossing));
        }
        if lowest.value() == FAR {
            free.push(left);
        } else {
            shared.pair(left, lowest.line());
            shared.label(lowest.line()).store(FAR, Relaxed);
        }
    }
    free
}
