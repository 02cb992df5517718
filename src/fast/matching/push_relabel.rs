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

use std::ops::Range;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use super::Matching;
use crate::board::ByHalf;
use crate::fast::graph::{BATCH, Graph, LineId, Lines, NONE, Spot, Turned, Walled};
use crate::kernel::{prefetch, vectorised};
use crate::threads;

/// The label of a line from which no free right line can be reached. Labels have 16 bits, to fit
/// the cache. The rare path that is longer than that is left to Hopcroft-Karp.
const FAR: u16 = u16::MAX;

/// With `is_shared`, the work is cut in two for two threads. The result does not depend on whether
/// they run side by side.
pub fn start(graph: &Walled, is_shared: bool) -> Matching {
    let lines = graph.lines();
    start_within(graph, is_shared, graph.edges() as u64 * (lines.left + lines.right).isqrt() as u64)
}

pub(super) fn start_within(graph: &Walled, is_shared: bool, budget: u64) -> Matching {
    let (mut matching, lines) = (Matching::empty(graph), &graph.lines);
    let state = vectorised(
        #[inline(always)]
        || State::greedy(lines, &mut matching.mates),
    );
    if state.pieces.iter().all(|piece| piece.load(Relaxed) != FAR) {
        return matching;
    }
    let mut ends = spots(&lines.right, &state.labels, |end| end != FAR);

    let (mut work, mut seen) = (0, [Vec::new(), Vec::new()]);
    while work < budget {
        let mut free = state.make_labels_exact(&ends, &mut seen, is_shared);
        // So many pushes take about as long as one search.
        let turns = lines.left.count / 4 / free.len().max(1) + 1;
        let mut all = Region::new(&state, &mut matching.mates, 0..usize::MAX);
        if is_shared {
            all.push_in_halves(&mut free, turns);
        } else {
            all.push_all(&mut free, turns);
        }
        work += all.work + graph.cells as u64;
        if free.is_empty() {
            break;
        }
        ends.retain(|&end| matching.mate(lines.right.number(Spot(end))).is_none());
    }
    drop((ends, seen, state.labels));
    matching.free = spots(&lines.left, &state.pieces, |piece| piece == FAR);
    matching
}

/// A spot on each line whose value `is_wanted`.
fn spots(lines: &Lines, values: &[AtomicU16], is_wanted: impl Fn(u16) -> bool) -> Vec<LineId> {
    let (mut spots, mut values) = (Vec::new(), values.iter());
    vectorised(
        #[inline(always)]
        || {
            lines.for_each(
                #[inline(always)]
                |track, extent| {
                    if values.next().is_some_and(|value| is_wanted(value.load(Relaxed))) {
                        spots.push(Spot::new(track, extent.start).0);
                    }
                },
            );
        },
    );
    spots
}

/// What both threads use.
struct State<'a> {
    lines: &'a ByHalf<Lines>,
    /// For each right line, and then for holes.
    labels: Vec<AtomicU16>,
    /// For each left line, the position of its piece, or `FAR`.
    pieces: Vec<AtomicU16>,
}

impl<'a> State<'a> {
    /// Track by track, gives each left line the free neighbour that ends soonest. Until it is taken,
    /// a right line has its end as its label.
    #[inline(always)]
    fn greedy(lines: &'a ByHalf<Lines>, mates: &mut [LineId]) -> Self {
        let (mut labels, mut pieces) =
            (Vec::with_capacity(mates.len() + 1), Vec::with_capacity(lines.left.count));
        lines.right.for_each(
            #[inline(always)]
            |_, extent| labels.push(AtomicU16::new(extent.end as u16)),
        );
        labels.push(AtomicU16::new(FAR));
        lines.left.for_each(
            #[inline(always)]
            |track, extent| {
                let (best, _) = two_lowest(&lines.right, &labels, track, extent);
                let mut piece = FAR;
                if best.label() != FAR {
                    piece = best.position() as u16;
                    let right = lines.right.number(Spot::new(best.position(), track)) as usize;
                    (*labels[right].get_mut(), mates[right]) =
                        (FAR, Spot::new(track, best.position()).0);
                }
                pieces.push(AtomicU16::new(piece));
            },
        );
        Self { lines, labels, pieces }
    }

    /// Returns the free left lines from which a free right line, one of `ends`, can be reached.
    fn make_labels_exact(
        &self,
        ends: &[LineId],
        [one, other]: &mut [Vec<u32>; 2],
        is_shared: bool,
    ) -> Vec<LineId> {
        self.labels.iter().for_each(|label| label.store(FAR, Relaxed));
        for &end in ends {
            self.labels[self.lines.right.number(Spot(end)) as usize].store(0, Relaxed);
        }
        let mut free = if is_shared {
            // Each thread goes on only where it lowers a label, so they meet in between. In whatever
            // order they run, each label ends as the least distance.
            let (first, second) = ends.split_at(ends.len() / 2);
            let lower = |label: &AtomicU16, depth| label.fetch_min(depth, Relaxed) > depth;
            let (first, second) = threads::join(
                || self.search(first, one, lower),
                || self.search(second, other, lower),
            );
            [first, second].concat()
        } else {
            self.search(ends, one, |label, depth| {
                label.store(depth, Relaxed);
                true
            })
        };
        free.sort_unstable();
        free.dedup();
        free
    }

    /// The breadth-first search from some free right lines. `lower` gives a label its depth, and
    /// tells whether to go on from there. Returns the first spots of the free left lines that it meets.
    fn search(
        &self,
        ends: &[LineId],
        seen: &mut Vec<u32>,
        lower: impl Fn(&AtomicU16, u16) -> bool,
    ) -> Vec<LineId> {
        let ByHalf { left: lefts, right: rights } = self.lines;
        let (labels, pieces) = (&self.labels[..], &self.pieces[..]);
        lefts.begin_search(seen);
        let (mut layer, mut found, mut free) = (Vec::new(), Vec::new(), Vec::new());
        vectorised(
            #[inline(always)]
            || {
                for depth in 1..FAR {
                    let spots = if depth == 1 { ends } else { &layer };
                    lefts.reach(
                        rights,
                        spots,
                        seen,
                        #[inline(always)]
                        |left, spot| {
                            prefetch(pieces.as_ptr().wrapping_add(left as usize));
                            found.push((left, spot));
                        },
                    );
                    // Each left line becomes the number and the spot of its mate.
                    for (line, spot) in &mut found {
                        let position = pieces[*line as usize].load(Relaxed);
                        if position == FAR {
                            free.push(Spot::new(spot.track(), lefts.extent(*spot).start).0);
                            *line = NONE;
                        } else {
                            *spot = Spot::new(position.into(), spot.track());
                            *line = rights.number(*spot);
                            prefetch(labels.as_ptr().wrapping_add(*line as usize));
                        }
                    }
                    layer.clear();
                    for (right, spot) in found.drain(..) {
                        if let Some(label) = labels.get(right as usize)
                            && label.load(Relaxed) > depth
                            && lower(label, depth)
                        {
                            layer.push(spot.0);
                        }
                    }
                    if layer.is_empty() {
                        break;
                    }
                }
            },
        );
        free
    }
}

/// The right lines of some tracks. Pushes in different regions never meet.
struct Region<'a> {
    state: &'a State<'a>,
    /// The mates of these lines only, each as the spot of its piece.
    mates: &'a mut [LineId],
    tracks: Range<usize>,
    /// The free left lines that reach out of this region.
    outside: Vec<LineId>,
    /// The cells that have been looked at.
    work: u64,
}

impl<'a> Region<'a> {
    fn new(state: &'a State, mates: &'a mut [LineId], tracks: Range<usize>) -> Self {
        Self { state, mates, tracks, outside: Vec::new(), work: 0 }
    }

    /// Pushes in two halves side by side, and then across their border.
    fn push_in_halves(&mut self, free: &mut Vec<LineId>, turns: usize) {
        let rights = &self.state.lines.right;
        let border = rights.track_of(self.mates.len() as LineId / 2);
        let (before, after) = self.mates.split_at_mut(rights.lines_before(border));
        let mut before = Region::new(self.state, before, 0..border);
        let mut after = Region::new(self.state, after, border..usize::MAX);
        let mut others = free.extract_if(.., |left| Spot(*left).position() >= border).collect();
        threads::join(|| before.push_all(free, turns), || after.push_all(&mut others, turns));
        let mut crossing = [before.outside, after.outside].concat();
        self.work = before.work + after.work;
        self.push_all(&mut crossing, turns.div_ceil(2));
        free.extend(others.into_iter().chain(crossing));
    }

    /// Lets the `free` lines push, then those that they oust, and so on for some `turns`.
    fn push_all(&mut self, free: &mut Vec<LineId>, turns: usize) {
        let (most, mut pushes) = (free.len() * turns, 0);
        vectorised(
            #[inline(always)]
            || {
                while pushes < most && !free.is_empty() {
                    for batch in free.chunks_mut(BATCH) {
                        self.push(batch);
                    }
                    free.retain(|&left| left != NONE);
                    pushes += free.len();
                }
                free.iter().for_each(|&left| self.set_piece(Spot(left), FAR));
            },
        );
    }

    #[inline(always)]
    fn set_piece(&self, left: Spot, position: u16) {
        self.state.pieces[self.state.lines.left.number(left) as usize].store(position, Relaxed);
    }

    /// Matches each free left line of a batch, if it can. The line that this frees takes its place.
    #[inline(always)]
    fn push(&mut self, batch: &mut [LineId]) {
        let State { lines: ByHalf { left: lefts, right: rights }, labels, pieces } = self.state;
        let first_right = rights.lines_before(self.tracks.start);
        let extents = rights.extents(lefts, batch, drop);
        // All choose before any takes, so the choices wait for memory together.
        let mut choices = [None; BATCH];
        for ((left, (start, end)), choice) in
            batch.iter().map(|&left| Spot(left)).zip(extents).zip(&mut choices)
        {
            let extent = usize::from(start)..usize::from(end);
            if extent.start < self.tracks.start || extent.end > self.tracks.end {
                self.outside.push(left.0);
                continue;
            }
            self.work += extent.len() as u64;
            let (lowest, second) = two_lowest(rights, labels, left.track(), extent);
            if lowest.label() == FAR {
                self.set_piece(left, FAR);
                continue;
            }
            let piece = Spot::new(left.track(), lowest.position());
            let (left, right) =
                (lefts.number(piece) as usize, rights.number(piece.turned()) as usize);
            prefetch(self.mates.as_ptr().wrapping_add(right - first_right));
            *choice = Some((piece, left, right, second.label()));
        }
        for (place, choice) in batch.iter_mut().zip(choices) {
            *place = NONE;
            if let Some((piece, left, right, second)) = choice {
                // The way from this line to a free one now leads through the left line's other neighbours.
                labels[right].store(second.saturating_add(1), Relaxed);
                pieces[left].store(piece.position() as u16, Relaxed);
                *place = std::mem::replace(&mut self.mates[right - first_right], piece.0);
            }
        }
    }
}

/// A position with a label in the bits above, so that one comparison orders by label and needs no
/// branch: the position 7 with the label 2 is `0x0002_0007`.
#[derive(Clone, Copy)]
struct Ranked(u32);

impl Ranked {
    fn label(self) -> u16 {
        (self.0 >> 16) as u16
    }

    fn position(self) -> usize {
        (self.0 & 0xFFFF) as usize
    }
}

/// Where a left line meets the two right lines with the lowest labels. If there is none, it is `FAR`.
#[inline(always)]
fn two_lowest(
    rights: &Lines,
    labels: &[AtomicU16],
    track: usize,
    extent: Range<usize>,
) -> (Ranked, Ranked) {
    let (mut lowest, mut second) = (u32::MAX, u32::MAX);
    for (right, position) in rights.numbers(extent.clone(), track).zip(extent) {
        let ranked = u32::from(labels[right as usize].load(Relaxed)) << 16 | position as u32;
        second = second.min(lowest.max(ranked));
        lowest = lowest.min(ranked);
    }
    (Ranked(lowest), Ranked(second))
}
