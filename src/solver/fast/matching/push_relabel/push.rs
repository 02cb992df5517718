//! Makes the pushes within a *region*, which is the right lines of some tracks.
//! Pushes in different regions never meet, so two threads can make them.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use super::lowest::Candidate;
use super::shared::{FAR, Shared};
use crate::board::Half;
use crate::kernel::vectorised;
use crate::solver::fast::graph::{ALL_TRACKS, Crossing, LineNumber, NO_LINE, TwoWay};
use crate::threads;

/// What some pushes have left to do.
#[derive(Default)]
pub struct Pushed {
    /// The free left lines that may push again.
    pub free: Vec<LineNumber>,
    /// The free left lines that did not push, because they reach out of the region.
    reaching_out: Vec<LineNumber>,
    /// The number of cells that were looked at.
    pub work: u64,
}

/// Lets the `free` left lines push, then the lines that this sets free, and so on. It stops after
/// about some `pushes`.
pub fn everywhere(
    graph: &impl TwoWay,
    shared: &Shared,
    free: Vec<LineNumber>,
    pushes: usize,
) -> Pushed {
    within(graph, shared, ALL_TRACKS, free, pushes)
}

/// The same in two regions side by side, and then across their border. The free lines gather in a
/// few places, so the border is drawn anew each time, with half of them on either side.
pub fn in_two_regions(
    graph: &impl TwoWay,
    shared: &Shared,
    free: &[LineNumber],
    pushes: usize,
) -> Pushed {
    let start = |&left: &LineNumber| graph.right_tracks(left).start;
    let border = median(free.iter().map(start).collect());
    let (before, after) = free.iter().partition(|left| start(left) < border);
    let push_within = |tracks, lines: Vec<LineNumber>| {
        let share = pushes as u64 * lines.len() as u64 / free.len().max(1) as u64;
        within(graph, shared, tracks, lines, share as usize)
    };
    let [before, after] = threads::join(
        || push_within(0..border, before),
        || push_within(border..ALL_TRACKS.end, after),
    );
    let across = push_within(ALL_TRACKS, [before.reaching_out, after.reaching_out].concat());
    Pushed {
        free: [before.free, across.free, after.free].concat(),
        reaching_out: Vec::new(),
        work: before.work + across.work + after.work,
    }
}

fn median(mut tracks: Vec<u16>) -> u16 {
    let middle = tracks.len() / 2;
    if tracks.is_empty() { 0 } else { *tracks.select_nth_unstable(middle).1 }
}

fn within(
    graph: &impl TwoWay,
    shared: &Shared,
    tracks: Range<u16>,
    free: Vec<LineNumber>,
    most_pushes: usize,
) -> Pushed {
    let mut pushed = Pushed { free, ..Pushed::default() };
    let mut pushes = 0;
    while pushes <= most_pushes && !pushed.free.is_empty() {
        vectorised(
            #[inline(always)]
            || take_turn(graph, shared, &tracks, &mut pushed),
        );
        pushes += pushed.free.len();
    }
    pushed
}

/// Each free line pushes once, if it lies within the `tracks`.
#[inline(always)]
fn take_turn(graph: &impl TwoWay, shared: &Shared, tracks: &Range<u16>, pushed: &mut Pushed) {
    let mut set_free = Vec::with_capacity(pushed.free.len());
    for (index, &left) in pushed.free.iter().enumerate() {
        graph.prefetch(Half::Left, &pushed.free[index..]);
        let crossings = graph.crossings(Half::Left, left);
        let crossed = graph.right_tracks(left);
        pushed.work += crossings.len() as u64;
        if crossed.start < tracks.start || crossed.end > tracks.end {
            pushed.reaching_out.push(left);
        } else if let Some(old_mate) = push(shared, left, crossings) {
            set_free.push(old_mate);
        }
    }
    pushed.free = set_free;
}

/// A free left line takes its neighbour with the lowest label, unless all are `FAR`. Returns the
/// line that this sets free.
#[inline(always)]
fn push(
    shared: &Shared,
    left: LineNumber,
    crossings: impl Iterator<Item = Crossing>,
) -> Option<LineNumber> {
    let mut lowest = Candidate::WORST;
    let mut second = Candidate::WORST;
    for crossing in crossings {
        let candidate = Candidate::new(shared.labels[crossing].load(Relaxed), crossing);
        second = second.min(lowest.max(candidate));
        lowest = lowest.min(candidate);
    }
    if lowest.value() == FAR {
        return None;
    }
    let right = lowest.line();
    let old_mate = shared.mate(Half::Right, right);
    shared.pair(left, right);
    // From now on, the way from that right line leads through the left line's other neighbours.
    shared.label(right).store(second.value().saturating_add(1), Relaxed);
    if old_mate == NO_LINE {
        return None;
    }
    shared.set_mate(Half::Left, old_mate, NO_LINE);
    Some(old_mate)
}
