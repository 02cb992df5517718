//! Tells which line of a half lies on a cell, by counting bits.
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

use super::runs::{Runs, first_bits_of_runs};
use super::spot::Spot;
use super::table::Crossing;
use super::tiles;
use crate::board::{Half, bits};
use crate::fast::graph::matrix::Matrix;
use crate::fast::graph::storage::{Graph, LineNumber};
use crate::kernel::{self, prefetch};

/// Lines are handled this many at a time: one step for all of them, and then the next step. So they
/// wait for their memory together.
pub const BATCH: usize = 32;

/// The lines of one half.
pub struct Lines {
    pub runs: Runs,
    pub count: usize,
    /// For each track, the number of its first line.
    first_lines: Vec<usize>,
    /// The section of track `t` in strip `s` is `sections[origins[s] + t]`. A strip stores only the
    /// tracks that reach it.
    origins: Vec<usize>,
    sections: Vec<Section>,
    /// For each section, a bit for each hole. This is empty if the board has no holes.
    holes: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Section {
    /// A bit for each position where a line begins.
    begins: u32,
    /// The last line that begins before this section. Before line 0 this wraps around.
    line_before: LineNumber,
}

impl Section {
    #[inline(always)]
    fn line_at(self, position: usize) -> LineNumber {
        // The shift drops the bits after the position.
        let begins_so_far = self.begins << (31 - position % 32);
        self.line_before.wrapping_add(begins_so_far.count_ones())
    }

    /// The bits from where the line at `bit` begins, up to where the next one begins.
    /// With the begins `0b0100_0101`, bit 3 gives `0b0011_1100`.
    #[inline(always)]
    fn bits_of_line_at(self, bit: usize) -> u32 {
        let up_to_bit = u32::MAX >> (31 - bit);
        let earlier = self.begins & up_to_bit; // 0b0000_0101
        let later = self.begins & !up_to_bit; // 0b0100_0000
        let from_own_begin = u32::MAX << (earlier | 1).ilog2(); // 0b1111_1100
        let before_next_begin = later.wrapping_sub(1) & !later; // 0b0011_1111
        from_own_begin & before_next_begin
    }
}

/// The cells that a search need not look at, with one word for each section.
#[derive(Default)]
pub struct Seen(Vec<u32>);

impl Lines {
    /// `clear` has the cells that are not walls, and `holes` those of them that are not open.
    #[inline(always)]
    pub fn new(clear: &Matrix, holes: Option<&Matrix>, half: Half) -> Self {
        let mut origins = Vec::new();
        let mut sections = 0;
        // Our positions are the other half's tracks, and 64 of them make two strips.
        for words in tiles::filled_words(clear, half.other()) {
            let first_track = 64 * words.start;
            // This padding keeps the origin of an early strip from falling below 0.
            sections = first_track.max(sections);
            for _ in 0..2 {
                origins.push(sections - first_track);
                sections += 64 * words.len();
            }
        }
        // Two sections fill a word of the runs, and each track adds an empty one.
        let most_tracks = clear.line_counts()[half].next_multiple_of(64);
        let mut lines = Self {
            runs: Runs::with_capacity(sections / 2 + most_tracks + 1),
            count: 0,
            first_lines: Vec::new(),
            origins,
            sections: vec![Section::default(); sections],
            holes: if holes.is_some() { vec![0; sections] } else { Vec::new() },
        };
        for (group, words) in tiles::filled_words(clear, half).into_iter().enumerate() {
            let clear = tiles::tracks(clear, half, group, words.clone());
            let holes = holes.map(|holes| tiles::tracks(holes, half, group, words.clone()));
            for index in 0..64 {
                let holes = holes.as_ref().map(|holes| holes[index].as_slice());
                lines.push_track(words.start, &clear[index], holes);
            }
        }
        lines
    }

    /// Adds a track that has `skipped` words of walls, and then the words `clear`.
    #[inline(always)]
    fn push_track(&mut self, skipped: usize, clear: &[u64], holes: Option<&[u64]>) {
        let track = self.first_lines.len();
        self.first_lines.push(self.count);
        self.runs.push_track(skipped, clear);
        for (index, &word) in clear.iter().enumerate() {
            if word == 0 {
                continue;
            }
            let word_before = if index > 0 { clear[index - 1] } else { 0 };
            let begins = first_bits_of_runs(word_before, word);
            for shift in [0, 32] {
                let section = Section {
                    begins: (begins >> shift) as u32,
                    line_before: (self.count as LineNumber).wrapping_sub(1),
                };
                let place = self.place(track, 64 * (skipped + index) + shift);
                self.sections[place] = section;
                self.count += section.begins.count_ones() as usize;
                if let Some(holes) = holes {
                    self.holes[place] = (holes[index] >> shift) as u32;
                }
            }
        }
    }

    /// The number of the line through a spot.
    #[inline(always)]
    pub fn number(&self, spot: Spot) -> usize {
        let section = self.sections[self.place(spot.track(), spot.position())];
        section.line_at(spot.position()) as usize
    }

    /// What a line of the other half meets, as it crosses some of our `tracks` at one `position`.
    #[inline(always)]
    pub fn crossings(
        &self,
        tracks: Range<usize>,
        position: usize,
    ) -> impl Iterator<Item = Crossing> {
        let start = self.place(tracks.start, position);
        let places = start..start + tracks.len();
        let holes = self.holes.get(places.clone()).unwrap_or_default();
        let line_count = self.count;
        self.sections[places].iter().enumerate().map(move |(index, section)| {
            let line = section.line_at(position);
            match holes.get(index) {
                Some(holes) => {
                    Crossing::of_cell(line, holes >> (position % 32) & 1 == 1, line_count)
                }
                None => Crossing::of_line(line),
            }
        })
    }

    pub fn track_of(&self, line: usize) -> usize {
        self.first_lines.partition_point(|&first| first <= line) - 1
    }

    pub fn first_line_on(&self, track: usize) -> usize {
        self.first_lines[track]
    }

    /// Starts a new search, in which only the holes count as seen.
    pub fn begin_search(&self, seen: &mut Seen) {
        seen.0.clone_from(&self.holes);
        // `reach` takes 32 words at a time, so it may look past the last section.
        seen.0.resize(self.sections.len() + 32, 0);
    }

    /// Finds our lines that cross the `frontier`, which is some lines of the `other` half.
    ///
    /// `visit` gets the number of each, and the spot where it crosses. All its cells in that
    /// section are then seen. So a search finds a line at most once for each of its sections.
    #[inline(always)]
    pub fn reach(
        &self,
        other: &Self,
        frontier: &[Spot],
        seen: &mut Seen,
        mut visit: impl FnMut(LineNumber, Spot),
    ) {
        let seen = &mut seen.0[..];
        for batch in frontier.chunks(BATCH) {
            let extents = self.fetch_extents(other, batch, |place| {
                prefetch(seen, place);
                prefetch(seen, place + 16);
            });
            for (spot, tracks) in batch.iter().zip(extents) {
                let position = spot.track();
                let bit = position % 32;
                let mut first_track = tracks.start;
                while first_track < tracks.end {
                    let place = self.place(first_track, position);
                    let Some(next_32) = seen[place..].first_chunk() else { break };
                    // If the line crosses only 3 of these 32 tracks, this is `0b111`.
                    let on_line = u32::MAX >> (first_track + 32).saturating_sub(tracks.end);
                    let unseen = on_line & !kernel::column(next_32, bit);
                    for step in bits::ones(unseen.into()) {
                        let section = self.sections[place + step];
                        seen[place + step] |= section.bits_of_line_at(bit);
                        visit(section.line_at(position), Spot::new(first_track + step, position));
                    }
                    first_track += 32;
                }
            }
        }
    }

    /// The extents of a batch of the `other` half's lines. Our sections along them are prefetched.
    #[inline(always)]
    pub fn extents(&self, other: &Self, batch: &[Spot]) -> [Range<usize>; BATCH] {
        self.fetch_extents(other, batch, |_| {})
    }

    /// The same, where `prefetch_more` gets the place of the first section along each line.
    #[inline(always)]
    fn fetch_extents(
        &self,
        other: &Self,
        batch: &[Spot],
        prefetch_more: impl Fn(usize),
    ) -> [Range<usize>; BATCH] {
        for &spot in batch {
            other.runs.prefetch(spot);
        }
        let mut extents = [const { 0..0 }; BATCH];
        for (&spot, extent) in batch.iter().zip(&mut extents) {
            *extent = other.runs.extent(spot);
            let place = self.place(extent.start, spot.track());
            // Eight sections fill a cache line.
            prefetch(&self.sections, place);
            prefetch(&self.sections, place + 8);
            prefetch_more(place);
        }
        extents
    }

    /// The index of the section that holds a cell.
    #[inline(always)]
    fn place(&self, track: usize, position: usize) -> usize {
        self.origins[position / 32] + track
    }
}
