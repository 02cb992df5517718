//! The first matching among walls. Track by track, each left line takes the free neighbour that ends
//! soonest: the later tracks have the least use for that one.

use std::sync::atomic::Ordering::Relaxed;

use super::lowest::Candidate;
use super::shared::{FAR, Shared};
use crate::solver::fast::graph::LineNumber;

/// Returns the left lines that stay free. Here the label of a free right line is its end, and that
/// of a taken one is `FAR`.
#[inline(always)]
pub fn first_matching(shared: &Shared) -> Vec<LineNumber> {
    let mut free = Vec::new();
    for (left, &span) in (0..).zip(&shared.lines.left.spans) {
        let mut soonest = Candidate::WORST;
        for crossing in shared.lines.right.crossings(span) {
            soonest = soonest.min(Candidate::new(shared.labels[crossing].load(Relaxed), crossing));
        }
        if soonest.value() == FAR {
            free.push(left);
        } else {
            shared.pair(left, soonest.line());
            shared.label(soonest.line()).store(FAR, Relaxed);
        }
    }
    free
}
