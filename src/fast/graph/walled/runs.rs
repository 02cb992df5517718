//! Tells where a line begins and ends. Each track is a row of bits, with a 1 for each cell that is
//! not a wall. So a line is a *run* of ones.

use std::ops::Range;

use super::spot::Spot;
use crate::board::bits;
use crate::kernel::prefetch;

pub struct Runs {
    /// Track after track. An empty word lies before and after each, so every run ends.
    words: Vec<u64>,
    tracks: Vec<Track>,
}

/// Word `i` of a track is `words[origin + i]`, if `i` is one of those `stored`. The others are empty.
struct Track {
    origin: u32,
    stored: Range<u16>,
}

/// The ones that have no one before them: `0b1101_1000` gives `0b0100_1000`.
pub fn first_bits_of_runs(word_before: u64, word: u64) -> u64 {
    let has_one_before = word << 1 | word_before >> 63;
    word & !has_one_before
}

impl Runs {
    pub fn with_capacity(words: usize) -> Self {
        let mut words = Vec::with_capacity(words);
        words.push(0);
        Self { words, tracks: Vec::new() }
    }

    /// Adds a track that has `skipped` empty words, and then these `words`.
    pub fn push_track(&mut self, skipped: usize, words: &[u64]) {
        // This padding keeps the origin of an early track from falling below 0.
        self.words.resize(self.words.len().max(skipped), 0);
        let origin = (self.words.len() - skipped) as u32;
        let stored = skipped as u16..(skipped + words.len()) as u16;
        self.tracks.push(Track { origin, stored });
        self.words.extend_from_slice(words);
        self.words.push(0);
    }

    /// Shows `visit` the first spot of each line, in the order of their numbers.
    #[inline(always)]
    pub fn for_each_line(&self, mut visit: impl FnMut(Spot)) {
        for (number, track) in self.tracks.iter().enumerate() {
            for word in track.stored.clone().map(usize::from) {
                let index = track.origin as usize + word;
                for bit in bits::ones(first_bits_of_runs(self.words[index - 1], self.words[index]))
                {
                    visit(Spot::new(number, 64 * word + bit));
                }
            }
        }
    }

    /// The first spot of each line whose number `is_wanted`.
    pub fn lines_where(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<Spot> {
        let mut spots = Vec::new();
        let mut number = 0;
        self.for_each_line(|spot| {
            if is_wanted(number) {
                spots.push(spot);
            }
            number += 1;
        });
        spots
    }

    /// The positions of the line through a spot.
    #[inline(always)]
    pub fn extent(&self, spot: Spot) -> Range<usize> {
        self.start(spot)..self.end(spot)
    }

    /// The first position of the line through a spot.
    #[inline(always)]
    pub fn start(&self, spot: Spot) -> usize {
        let bit = self.bit(spot);
        let mut cells_before = 0;
        loop {
            let ones = self.window(bit - cells_before - 64).leading_ones() as usize;
            cells_before += ones;
            if ones < 64 {
                return spot.position() - cells_before;
            }
        }
    }

    /// The position after the line through a spot.
    #[inline(always)]
    pub fn end(&self, spot: Spot) -> usize {
        let bit = self.bit(spot);
        let mut cells = 0;
        loop {
            let ones = self.window(bit + cells).trailing_ones() as usize;
            cells += ones;
            if ones < 64 {
                return spot.position() + cells;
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
        let low = self.words[bit / 64];
        let high = self.words.get(bit / 64 + 1).copied().unwrap_or(0);
        let both = u128::from(high) << 64 | u128::from(low);
        (both >> (bit % 64)) as u64
    }

    /// Which bit of `words` a spot is.
    #[inline(always)]
    fn bit(&self, spot: Spot) -> usize {
        64 * self.tracks[spot.track()].origin as usize + spot.position()
    }
}
