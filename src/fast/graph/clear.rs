//! The cells that are no walls, track by track. A line is a run of them.

use std::ops::Range;

use super::storage::LineId;
use crate::board::bits;
use crate::kernel::prefetch;

/// A cell as one half sees it, in one number: track 3 and position 7 are `0x0003_0007`.
#[derive(Clone, Copy)]
pub struct Spot(pub LineId);

impl Spot {
    pub fn new(track: usize, position: usize) -> Self {
        Self((track << 16 | position) as LineId)
    }

    pub fn track(self) -> usize {
        (self.0 >> 16) as usize
    }

    pub fn position(self) -> usize {
        (self.0 & 0xFFFF) as usize
    }

    /// The same cell, as the other half sees it.
    pub fn turned(self) -> Self {
        Self(self.0.rotate_left(16))
    }
}

pub struct ClearCells {
    /// Track after track, with an empty word around each.
    words: Vec<u64>,
    /// For each track, which of its words are kept, and where in `words` its word 0 would be.
    tracks: Vec<(Range<u16>, i32)>,
}

/// The cells of a word that have no cell before them: `0b1101_1000` gives `0b0100_1000`.
pub fn begins(word_before: u64, word: u64) -> u64 {
    word & !(word << 1 | word_before >> 63)
}

impl ClearCells {
    pub fn with_capacity(words: usize) -> Self {
        let mut words = Vec::with_capacity(words);
        words.push(0);
        Self { words, tracks: Vec::new() }
    }

    /// Adds a track, of which the `first` words are empty and left out.
    pub fn push(&mut self, first: usize, words: &[u64]) {
        let origin = self.words.len() as i32 - first as i32;
        self.tracks.push((first as u16..(first + words.len()) as u16, origin));
        self.words.extend_from_slice(words);
        self.words.push(0);
    }

    /// Shows `visit` the first spot of each line, in the order of their numbers.
    #[inline(always)]
    pub fn for_each_line(&self, mut visit: impl FnMut(Spot)) {
        for (track, (words, _)) in self.tracks.iter().enumerate() {
            for first in words.clone().map(|word| 64 * usize::from(word)) {
                let index = self.bit(Spot::new(track, first)) / 64;
                for bit in bits::ones(begins(self.words[index - 1], self.words[index])) {
                    visit(Spot::new(track, first + bit));
                }
            }
        }
    }

    /// The positions of the line through a spot.
    #[inline(always)]
    pub fn extent(&self, spot: Spot) -> Range<usize> {
        let (bit, mut before) = (self.bit(spot), 0);
        loop {
            let ones = self.window(bit - before - 64).leading_ones() as usize;
            before += ones;
            if ones < 64 {
                return spot.position() - before..self.end(spot);
            }
        }
    }

    /// The position after the line through a spot.
    #[inline(always)]
    pub fn end(&self, spot: Spot) -> usize {
        let (bit, mut run) = (self.bit(spot), 0);
        loop {
            let ones = self.window(bit + run).trailing_ones() as usize;
            run += ones;
            if ones < 64 {
                return spot.position() + run;
            }
        }
    }

    /// Asks for the memory that `extent` needs.
    #[inline(always)]
    pub fn prefetch(&self, spot: Spot) {
        prefetch(&self.words, self.bit(spot) / 64);
    }

    /// The 64 bits from this one on. For bit 70, they are the top 58 of word 1 and the low 6 of word 2.
    #[inline(always)]
    fn window(&self, bit: usize) -> u64 {
        let high = self.words.get(bit / 64 + 1).copied().unwrap_or(0);
        ((u128::from(high) << 64 | u128::from(self.words[bit / 64])) >> (bit % 64)) as u64
    }

    #[inline(always)]
    fn bit(&self, spot: Spot) -> usize {
        spot.position().wrapping_add_signed(64 * self.tracks[spot.track()].1 as isize)
    }
}
