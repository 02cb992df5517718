//! Makes the pushes within a *region*, which is the right lines of some tracks.
//! Pushes in different regions never meet, so two threads can make them.

use std::ops::Range;

use super::labels::{FAR, Labels};
use super::pieces::Pieces;
use crate::board::ByHalf;
use crate::fast::graph::walled::{BATCH, Lines, Spot};
use crate::kernel::{prefetch, vectorised};
use crate::threads;

pub struct Region<'a> {
    lines: &'a ByHalf<Lines>,
    labels: &'a Labels<'a>,
    pieces: &'a Pieces,
    tracks: Range<usize>,
    /// The number of the region's first right line.
    first_line: usize,
    /// The mate of each right line from that one on, as the spot of their piece.
    mates: &'a mut [Spot],
    /// The free left lines that did not push, because they reach out of this region.
    reaching_out: Vec<Spot>,
    /// The number of cells that pushes have looked at.
    pub work: u64,
}

/// A new piece, the numbers of its two lines, and the right line's new label.
#[derive(Clone, Copy)]
struct Push {
    piece: Spot,
    left: usize,
    right: usize,
    label: u16,
}

impl<'a> Region<'a> {
    /// The region of all tracks.
    pub fn whole(
        lines: &'a ByHalf<Lines>,
        labels: &'a Labels,
        pieces: &'a Pieces,
        mates: &'a mut [Spot],
    ) -> Self {
        let tracks = 0..usize::MAX;
        Self {
            lines,
            labels,
            pieces,
            tracks,
            first_line: 0,
            mates,
            reaching_out: Vec::new(),
            work: 0,
        }
    }

    /// Pushes in two smaller regions side by side, and then across their border.
    pub fn push_in_two_parts(&mut self, free: &mut Vec<Spot>, turns: usize) {
        let border = self.lines.right.track_of(self.mates.len() / 2);
        let first_line = self.lines.right.first_line_on(border);
        let (mates_before, mates_after) = self.mates.split_at_mut(first_line);
        let part = |mates| Region::whole(self.lines, self.labels, self.pieces, mates);
        let mut before = Region { tracks: 0..border, ..part(mates_before) };
        let mut after = Region { tracks: border..usize::MAX, first_line, ..part(mates_after) };

        let mut free_after = free.extract_if(.., |left| left.position() >= border).collect();
        threads::join(|| before.push(free, turns), || after.push(&mut free_after, turns));
        self.work = before.work + after.work;

        let mut on_border = [before.reaching_out, after.reaching_out].concat();
        self.push(&mut on_border, turns.div_ceil(2));
        free.extend(free_after);
        free.extend(on_border);
    }

    /// Lets the `free` lines push, then the lines that this sets free, and so on for about some
    /// `turns`. Afterwards `free` has the lines that would push next.
    pub fn push(&mut self, free: &mut Vec<Spot>, turns: usize) {
        let most_pushes = free.len() * turns;
        let mut pushes = 0;
        while pushes < most_pushes && !free.is_empty() {
            for batch in free.chunks_mut(BATCH) {
                vectorised(
                    #[inline(always)]
                    || self.push_batch(batch),
                );
            }
            free.retain(|&left| left != Spot::NONE);
            pushes += free.len();
        }
        for &left in free.iter() {
            self.mark_as_free(left);
        }
    }

    /// Each free left line of a batch pushes, and is replaced by the line that it sets free.
    /// If there is none, it is replaced by `Spot::NONE`.
    #[inline(always)]
    fn push_batch(&mut self, batch: &mut [Spot]) {
        // All lines choose before any pushes, so that they wait for their memory together.
        let extents = self.lines.right.extents(&self.lines.left, batch);
        let mut pushes = [None; BATCH];
        for (index, (&left, extent)) in batch.iter().zip(extents).enumerate() {
            self.work += extent.len() as u64;
            let is_inside = self.tracks.start <= extent.start && extent.end <= self.tracks.end;
            if is_inside {
                pushes[index] = self.choose(left, extent);
            } else {
                self.reaching_out.push(left);
            }
            if pushes[index].is_none() {
                self.mark_as_free(left);
            }
        }
        for (left, push) in batch.iter_mut().zip(pushes) {
            *left = match push {
                Some(push) => self.make(push),
                None => Spot::NONE,
            };
        }
    }

    /// The push to the neighbour with the lowest label, unless all the neighbours are `FAR`.
    #[inline(always)]
    fn choose(&self, left: Spot, extent: Range<usize>) -> Option<Push> {
        let labels = self.labels.two_lowest(left.track(), extent);
        if labels.lowest == FAR {
            return None;
        }
        let piece = Spot::new(left.track(), labels.position);
        let right = self.lines.right.number(piece.in_other_half());
        prefetch(self.mates, right - self.first_line);
        // From now on, the way from that right line leads through the left line's other neighbours.
        let label = labels.second.saturating_add(1);
        Some(Push { piece, left: self.lines.left.number(piece), right, label })
    }

    /// Returns the right line's old mate, or `Spot::NONE` if it was free.
    #[inline(always)]
    fn make(&mut self, push: Push) -> Spot {
        self.labels.set(push.right, push.label);
        self.pieces.set(push.left, Some(push.piece.position()));
        std::mem::replace(&mut self.mates[push.right - self.first_line], push.piece)
    }

    /// Most lines that lose their piece find a new one at once. So `pieces` learns of the loss only
    /// when a line stops pushing.
    #[inline(always)]
    fn mark_as_free(&self, left: Spot) {
        self.pieces.set(self.lines.left.number(left), None);
    }
}
