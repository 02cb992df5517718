//! Finds the lines of one half in the turned board, and writes their spans and sections.

use super::lines::{Lines, Section, Span};
use super::tiles;
use crate::board::{Half, bits};
use crate::solver::fast::graph::matrix::Matrix;
use crate::solver::fast::graph::storage::LineNumber;

impl Lines {
    /// `clear` has the cells that are not walls, and `holes` those of them that are not open.
    #[inline(always)]
    pub fn new(clear: &Matrix, holes: Option<&Matrix>, half: Half) -> Self {
        let mut origins = Vec::new();
        let mut sections = 0;
        // Our positions are the other half's tracks, and 64 of them make two strips.
        // If a strip has the tracks from 64 on, and begins at section 200, its origin is 136:
        // track 64 is then section 136 + 64. So a look-up needs no subtraction.
        for words in tiles::filled_words(clear, half.other()) {
            let first_track = 64 * words.start;
            // This padding keeps the origin of an early strip from falling below 0.
            sections = first_track.max(sections);
            for _ in 0..2 {
                origins.push(sections - first_track);
                sections += 64 * words.len();
            }
        }
        let mut lines = Self {
            spans: Vec::with_capacity(count_lines(clear, half)),
            origins,
            sections: vec![Section::default(); sections],
            holes: if holes.is_some() { vec![0; sections] } else { Vec::new() },
        };
        for (group, words) in tiles::filled_words(clear, half).into_iter().enumerate() {
            let clear = tiles::tracks(clear, half, group, words.clone());
            let holes = holes.map(|holes| tiles::tracks(holes, half, group, words.clone()));
            for index in 0..64 {
                let holes = holes.as_ref().map(|holes| holes[index].as_slice());
                let first_line = lines.count();
                lines.push_track(64 * group + index, words.start, &clear[index], holes);
                if let Some(holes) = holes {
                    for span in &mut lines.spans[first_line..] {
                        span.trim(|position| bits::get(holes, position - 64 * words.start));
                    }
                }
            }
        }
        debug_assert_eq!(lines.count(), count_lines(clear, half));
        lines
    }

    /// Adds a track that has `skipped` words of walls, and then the words `clear`.
    #[inline(always)]
    fn push_track(&mut self, track: usize, skipped: usize, clear: &[u64], holes: Option<&[u64]>) {
        let mut next_to_end = self.count();
        for (index, &word) in clear.iter().enumerate() {
            if word == 0 {
                continue;
            }
            // For the word `0b0111_0110`, lines begin at `0b0001_0010` and have their last cells
            // at `0b0100_0100`.
            let word_before = if index > 0 { clear[index - 1] } else { 0 };
            let word_after = clear.get(index + 1).copied().unwrap_or(0);
            let begins = word & !(word << 1 | word_before >> 63);
            let last_cells = word & !(word >> 1 | word_after << 63);

            let position = 64 * (skipped + index);
            let mut line_before = (self.count() as LineNumber).wrapping_sub(1);
            for shift in [0, 32] {
                let place = self.place(track, position + shift);
                self.sections[place] = Section { begins: (begins >> shift) as u32, line_before };
                line_before = self.sections[place].line_at(u32::MAX);
                if let Some(holes) = holes {
                    self.holes[place] = (holes[index] >> shift) as u32;
                }
            }
            for bit in bits::ones(begins) {
                self.spans.push(Span {
                    track: track as u16,
                    start: (position + bit) as u16,
                    end: 0,
                });
            }
            for bit in bits::ones(last_cells) {
                self.spans[next_to_end].end = (position + bit + 1) as u16;
                next_to_end += 1;
            }
        }
    }
}

impl Span {
    /// Leaves out the holes at both ends, so that no walk pays for them.
    #[inline(always)]
    fn trim(&mut self, is_hole: impl Fn(usize) -> bool) {
        while self.start < self.end && is_hole(usize::from(self.start)) {
            self.start += 1;
        }
        while self.start < self.end && is_hole(usize::from(self.end - 1)) {
            self.end -= 1;
        }
    }
}

/// The number of lines, so that their table need not grow. A line begins at each clear cell that
/// has none before it: beside it in the matrix for a left line, and above it for a right line.
#[inline(always)]
fn count_lines(clear: &Matrix, half: Half) -> usize {
    let mut count = 0;
    for track in clear.lefts() {
        let row = clear.row(track);
        let row_above = track.checked_sub(1).map(|above| clear.row(above));
        let mut word_before = 0;
        for index in row.stored() {
            let word = row.word(index);
            let has_cell_before = match half {
                Half::Left => word << 1 | word_before >> 63,
                Half::Right => row_above.map_or(0, |above| above.word(index)),
            };
            count += (word & !has_cell_before).count_ones() as usize;
            word_before = word;
        }
    }
    count
}
