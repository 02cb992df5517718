//! The rows of the matrix. The empty words at both ends of a row are not stored.

use std::ops::Range;

use super::line_set::LineSet;
use crate::board::bits;
use crate::solver::fast::graph::storage::LineNumber;

/// All the rows, one after another.
pub struct Rows {
    places: Vec<RowSpan>,
    words: Vec<u64>,
    summaries: Vec<u64>,
    /// The words in the summary of one row.
    summary_length: usize,
}

/// Where one row is in [`Rows::words`].
struct RowSpan {
    stored: Range<usize>,
    skipped: usize,
    degree: u32,
}

impl Rows {
    /// Room for some `rows` of this many `columns`, with about this many `bits` in all.
    pub fn with_capacity(rows: usize, columns: usize, bits: usize) -> Self {
        let summary_length = columns.div_ceil(64 * 64);
        Self {
            places: Vec::with_capacity(rows),
            words: Vec::with_capacity(bits / 64 + 2 * rows),
            summaries: vec![0; rows * summary_length],
            summary_length,
        }
    }

    /// Adds a row that has `skipped` empty words, and then these `words`.
    #[inline(always)]
    pub fn push(&mut self, skipped: usize, words: &[u64]) {
        let summary = &mut self.summaries[self.places.len() * self.summary_length..];
        let mut index = skipped;
        let mut rest = words;
        while !rest.is_empty() {
            // These words share one word of the summary.
            let (group, later) = rest.split_at(rest.len().min(64 - index % 64));
            summary[index / 64] = bits::filled(group) << (index % 64);
            index += group.len();
            rest = later;
        }
        let stored = self.words.len()..self.words.len() + words.len();
        let degree = words.iter().map(|word| word.count_ones()).sum();
        self.places.push(RowSpan { stored, skipped, degree });
        self.words.extend_from_slice(words);
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn stored_words(&self) -> usize {
        self.words.len()
    }

    /// The number of set bits in a row.
    pub fn degree(&self, left: LineNumber) -> u32 {
        self.places[left as usize].degree
    }

    pub fn get(&self, left: LineNumber) -> BitRow<'_> {
        let place = &self.places[left as usize];
        let summary_start = left as usize * self.summary_length;
        BitRow {
            skipped: place.skipped,
            words: &self.words[place.stored.clone()],
            summary: &self.summaries[summary_start..summary_start + self.summary_length],
        }
    }
}

/// The neighbours of one left line. Word `i` holds the right lines from `64 * i` on.
#[derive(Clone, Copy)]
pub struct BitRow<'a> {
    /// The number of empty words before `words`.
    skipped: usize,
    words: &'a [u64],
    pub summary: &'a [u64],
}

impl BitRow<'_> {
    pub fn word(self, index: usize) -> u64 {
        // An index before the stored words wraps around, and so is out of range too.
        let stored = self.words.get(index.wrapping_sub(self.skipped));
        stored.copied().unwrap_or(0)
    }

    /// The indices of the words that may hold something.
    pub fn stored(self) -> Range<usize> {
        self.skipped..self.skipped + self.words.len()
    }

    /// The number of right lines from the first neighbour to the last.
    pub fn width(self) -> u32 {
        let (Some(first), Some(last)) = (self.words.first(), self.words.last()) else { return 0 };
        64 * self.words.len() as u32 - first.trailing_zeros() - last.leading_zeros()
    }

    /// The neighbours, from the first to the last.
    pub fn neighbours(self) -> impl Iterator<Item = LineNumber> {
        bits::all_ones(self.words).map(move |bit| (64 * self.skipped + bit) as LineNumber)
    }

    /// The first neighbour from `start` on that is in `set`.
    pub fn first_in(self, set: &LineSet, start: LineNumber) -> Option<LineNumber> {
        let start = start as usize;
        let first_word = start / 64;
        for group in first_word / 64..self.summary.len() {
            let filled_in_both = self.summary[group] & set.summary()[group];
            let worth_a_look = from_bit(filled_in_both, first_word.saturating_sub(64 * group));
            for bit in bits::ones(worth_a_look) {
                let index = 64 * group + bit;
                let shared = self.word(index) & set.word(index);
                let shared = from_bit(shared, start.saturating_sub(64 * index));
                if shared != 0 {
                    return Some(64 * index as LineNumber + shared.trailing_zeros());
                }
            }
        }
        None
    }
}

/// Clears the bits below `first`: `from_bit(0b1011, 2)` is `0b1000`.
fn from_bit(word: u64, first: usize) -> u64 {
    word >> first << first
}
