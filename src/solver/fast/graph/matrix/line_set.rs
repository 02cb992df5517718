//! A set of right lines, in the same form as a row of the matrix.

use crate::board::bits;
use crate::solver::fast::graph::storage::LineNumber;

/// Word `i` holds the lines from `64 * i` on.
#[derive(Clone)]
pub struct LineSet {
    words: Vec<u64>,
    summary: Vec<u64>,
}

impl LineSet {
    pub fn empty(lines: usize) -> Self {
        Self::of_words(vec![0; lines.div_ceil(64)])
    }

    pub fn of_words(words: Vec<u64>) -> Self {
        let mut summary = vec![0; words.len().div_ceil(64)];
        for (index, &word) in words.iter().enumerate() {
            if word != 0 {
                bits::set(&mut summary, index);
            }
        }
        Self { words, summary }
    }

    pub fn word(&self, index: usize) -> u64 {
        self.words[index]
    }

    pub fn summary(&self) -> &[u64] {
        &self.summary
    }

    pub fn contains(&self, line: LineNumber) -> bool {
        bits::get(&self.words, line as usize)
    }

    pub fn remove(&mut self, line: LineNumber) {
        self.remove_from_word(line as usize / 64, 1 << (line % 64));
    }

    pub fn add_to_word(&mut self, index: usize, lines: u64) {
        self.words[index] |= lines;
        let is_filled = u64::from(lines != 0);
        self.summary[index / 64] |= is_filled << (index % 64);
    }

    pub fn remove_from_word(&mut self, index: usize, lines: u64) {
        self.words[index] &= !lines;
        let is_empty = u64::from(self.words[index] == 0);
        self.summary[index / 64] &= !(is_empty << (index % 64));
    }

    /// Empties the set. `take(index, lines)` gets each word that held something.
    pub fn drain(&mut self, mut take: impl FnMut(usize, u64)) {
        for index in bits::all_ones(&self.summary) {
            take(index, std::mem::take(&mut self.words[index]));
        }
        self.summary.fill(0);
    }
}
