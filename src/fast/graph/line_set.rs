//! A set of right lines that a bit row can be searched against.

use super::storage::LineId;
use crate::board::bits;

/// A bit set with a *summary*: one bit for each word that is not empty.
#[derive(Clone)]
pub struct LineSet {
    words: Vec<u64>,
    summary: Vec<u64>,
}

impl LineSet {
    pub fn empty(lines: usize) -> Self {
        Self { words: vec![0; lines.div_ceil(64)], summary: vec![0; lines.div_ceil(64 * 64)] }
    }

    pub fn word(&self, index: usize) -> u64 {
        self.words[index]
    }

    pub fn summary(&self) -> &[u64] {
        &self.summary
    }

    pub fn contains(&self, line: LineId) -> bool {
        bits::get(&self.words, line as usize)
    }

    pub fn remove_line(&mut self, line: LineId) {
        self.remove(line as usize / 64, 1 << (line % 64));
    }

    /// Adds the `lines` of one word.
    pub fn insert(&mut self, index: usize, lines: u64) {
        self.words[index] |= lines;
        self.summary[index / 64] |= u64::from(lines != 0) << (index % 64);
    }

    /// Removes the `lines` of one word.
    pub fn remove(&mut self, index: usize, lines: u64) {
        self.words[index] &= !lines;
        self.summary[index / 64] &= !(u64::from(self.words[index] == 0) << (index % 64));
    }

    /// Empties the set, handing over each word that held something, with its index.
    pub fn drain(&mut self, mut take: impl FnMut(usize, u64)) {
        for index in bits::all_ones(&self.summary) {
            take(index, std::mem::take(&mut self.words[index]));
        }
        self.summary.fill(0);
    }
}
