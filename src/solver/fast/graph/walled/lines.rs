//! The lines of one half: where each lies, and which lies on a cell.
//!
//! Lines are numbered along the tracks. Each track is cut into *sections* of 32 positions. A section
//! has a bit where a line begins, and knows the last line before it. Adding the two gives the line
//! at any position. With sections of 8:
//!
//! ```text
//! cells      . . # . . . # .
//! begins     0 0 0 1 0 0 0 1      and the last line before this section is 7
//! line       7 7   8 8 8   9
//! ```
//!
//! The sections that all tracks have at the same positions form a *strip*, and are stored together.
//! A line of the other half crosses track after track at one position. So all that it needs to find
//! its neighbours lies side by side in memory.

use std::ops::Range;

use crate::kernel::prefetch;
use crate::solver::fast::graph::storage::LineNumber;
use crate::solver::fast::graph::table::Crossing;

pub struct Lines {
    /// One for each line.
    pub spans: Vec<Span>,
    /// The section of track `t` in strip `s` is `sections[origins[s] + t]`. A strip stores only the
    /// tracks that reach it.
    pub(super) origins: Vec<usize>,
    pub(super) sections: Vec<Section>,
    /// For each section, a bit for each hole. This is empty if the board has no holes.
    pub(super) holes: Vec<u32>,
}

/// Where a line lies, from its first open cell to its last: on the positions `start..end` of a
/// track. All of these fit 16 bits.
#[derive(Clone, Copy)]
pub struct Span {
    pub track: u16,
    pub start: u16,
    pub end: u16,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Section {
    /// A bit for each position where a line begins.
    pub(super) begins: u32,
    /// The last line that begins before this section. Before line 0 this wraps around.
    pub(super) line_before: LineNumber,
}

impl Section {
    /// The line at one of its 32 bits. For bit 2, `up_to_bit` is `0b111`.
    #[inline(always)]
    pub(super) fn line_at(self, up_to_bit: u32) -> LineNumber {
        self.line_before.wrapping_add((self.begins & up_to_bit).count_ones())
    }
}

impl Lines {
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.spans.len()
    }

    #[inline(always)]
    pub fn span(&self, line: LineNumber) -> Span {
        self.spans[line as usize]
    }

    /// What a line of the `other` half meets in each of its cells.
    #[inline(always)]
    pub fn crossings(&self, other: Span) -> impl ExactSizeIterator<Item = Crossing> {
        let places = self.places_along(other);
        let holes = self.holes.get(places.clone()).unwrap_or_default();
        let bit = u32::from(other.track % 32);
        let up_to_bit = u32::MAX >> (31 - bit);
        let line_count = self.count();
        self.sections[places].iter().enumerate().map(move |(index, section)| {
            let line = section.line_at(up_to_bit);
            match holes.get(index) {
                Some(holes) => Crossing::of_cell(line, holes >> bit & 1 == 1, line_count),
                None => Crossing::of_line(line),
            }
        })
    }

    /// Prepares for a walk along each of the `coming` lines of the `other` half.
    ///
    /// They lie all over the memory. So we ask for a line's span long before its turn, and for our
    /// sections along it a little later.
    #[inline(always)]
    pub fn prefetch_along(&self, other: &Self, coming: &[LineNumber]) {
        if let Some(&later) = coming.get(12) {
            prefetch(&other.spans, later as usize);
        }
        if let Some(&sooner) = coming.get(6) {
            // Eight sections fill a cache line.
            let place = self.places_along(other.span(sooner)).start;
            prefetch(&self.sections, place);
            prefetch(&self.sections, place + 8);
        }
    }

    /// The sections that a line of the `other` half goes through. Its positions are our tracks.
    #[inline(always)]
    fn places_along(&self, other: Span) -> Range<usize> {
        let position = usize::from(other.track);
        self.place(other.start.into(), position)..self.place(other.end.into(), position)
    }

    /// The index of the section that holds a cell.
    #[inline(always)]
    pub(super) fn place(&self, track: usize, position: usize) -> usize {
        self.origins[position / 32] + track
    }
}
