//! The pushes of left lines, within a *region*: the right lines of some tracks.
//! Pushes in different regions never meet, so two threads can make them.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use super::labels::{FAR, Labels, NO_PIECE};
use crate::board::ByHalf;
use crate::fast::graph::{BATCH, LineId, NONE, Spot};
use crate::kernel::{prefetch, vectorised};
use crate::threads;

pub struct Region<'a> {
    labels: &'a Labels<'a>,
    tracks: Range<usize>,
    /// The mates of these lines only, each as the spot of its piece, and the first line's number.
    mates: &'a mut [LineId],
    first: usize,
    /// The free left lines that reach out of this region.
    outside: Vec<LineId>,
    /// The cells that pushes have looked at.
    pub work: u64,
}

impl<'a> Region<'a> {
    pub fn whole(labels: &'a Labels, mates: &'a mut [LineId]) -> Self {
        Self { labels, tracks: 0..usize::MAX, mates, first: 0, outside: Vec::new(), work: 0 }
    }

    /// Pushes in two halves side by side, and then across their border.
    pub fn push_in_halves(&mut self, free: &mut Vec<LineId>, turns: usize) {
        let (labels, rights) = (self.labels, &self.labels.lines.right);
        let border = rights.track_of(self.mates.len() / 2);
        let first = rights.first_on(border);
        let (before, after) = self.mates.split_at_mut(first);
        let mut before = Region { tracks: 0..border, ..Region::whole(labels, before) };
        let mut after =
            Region { tracks: border..usize::MAX, first, ..Region::whole(labels, after) };
        let mut others = free.extract_if(.., |left| Spot(*left).position() >= border).collect();
        threads::join(|| before.push(free, turns), || after.push(&mut others, turns));
        let mut crossing = [before.outside, after.outside].concat();
        self.work = before.work + after.work;
        self.push(&mut crossing, turns.div_ceil(2));
        free.extend(others.into_iter().chain(crossing));
    }

    /// Lets the `free` lines push, then those that they oust, and so on for some `turns`.
    pub fn push(&mut self, free: &mut Vec<LineId>, turns: usize) {
        let (most, mut pushes) = (free.len() * turns, 0);
        while pushes < most && !free.is_empty() {
            for batch in free.chunks_mut(BATCH) {
                vectorised(
                    #[inline(always)]
                    || self.push_batch(batch),
                );
            }
            free.retain(|&left| left != NONE);
            pushes += free.len();
        }
        for &left in free.iter() {
            self.note_free(Spot(left));
        }
    }

    /// Matches each free left line of a batch, if it can. The line that this frees takes its place.
    #[inline(always)]
    fn push_batch(&mut self, batch: &mut [LineId]) {
        let ByHalf { left: lefts, right: rights } = self.labels.lines;
        // All choose before any takes, so they wait for memory together.
        let mut pushes = [None; BATCH];
        for ((&left, extent), push) in
            batch.iter().zip(rights.extents(lefts, batch, &[])).zip(&mut pushes)
        {
            self.work += extent.len() as u64;
            *push = self.choose(Spot(left), extent);
            if push.is_none() {
                self.note_free(Spot(left));
            }
        }
        for (left, push) in batch.iter_mut().zip(pushes) {
            *left = push.map_or(NONE, |push| self.make(push));
        }
    }

    /// The push to the neighbour with the lowest label, if there is one and it is this region's.
    #[inline(always)]
    fn choose(&mut self, left: Spot, extent: Range<usize>) -> Option<Push> {
        if extent.start < self.tracks.start || extent.end > self.tracks.end {
            self.outside.push(left.0);
            return None;
        }
        let (lowest, position, second) = self.labels.two_lowest(left.track(), extent);
        if lowest == FAR {
            return None;
        }
        let (lines, piece) = (self.labels.lines, Spot::new(left.track(), position));
        let (left, right) = (lines.left.number(piece), lines.right.number(piece.turned()));
        prefetch(self.mates, right - self.first);
        // The way from the right line to a free one will lead through the left line's other neighbours.
        Some(Push { piece, left, right, label: second.saturating_add(1) })
    }

    /// Returns the left line that is ousted, or `NONE`.
    #[inline(always)]
    fn make(&mut self, Push { piece, left, right, label }: Push) -> LineId {
        self.labels.rights[right].store(label, Relaxed);
        self.labels.pieces[left].store(piece.position() as u16, Relaxed);
        std::mem::replace(&mut self.mates[right - self.first], piece.0)
    }

    /// An ousted line keeps its old piece until it stops, as most find a new one at once.
    #[inline(always)]
    fn note_free(&self, left: Spot) {
        self.labels.pieces[self.labels.lines.left.number(left)].store(NO_PIECE, Relaxed);
    }
}

/// A new piece, the numbers of its lines, and the right line's new label.
#[derive(Clone, Copy)]
struct Push {
    piece: Spot,
    left: usize,
    right: usize,
    label: u16,
}
