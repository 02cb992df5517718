//! What pushes and searches work on. It is atomic, so that two threads may use it at once.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU16, AtomicU32};

use crate::board::{ByHalf, Half};
use crate::solver::fast::graph::{LineNumber, LineTable, NO_LINE, TwoWay};
use crate::solver::fast::matching::Pairs;

/// The label of a line from which no free right line can be reached. Labels have 16 bits, to fit
/// the cache. The rare path that is longer than this is left to Hopcroft-Karp.
pub const FAR: u16 = u16::MAX;

pub struct Shared {
    /// The label of each right line.
    pub labels: LineTable<AtomicU16>,
    /// The mate of each line, or `NO_LINE`.
    mates: ByHalf<Vec<AtomicU32>>,
}

impl Shared {
    /// No pairs yet. The labels are as `greedy` wants them: each is its line's rank.
    pub fn new(graph: &impl TwoWay) -> Self {
        let counts = graph.line_counts();
        let rank = |right: usize| AtomicU16::new(graph.greedy_rank(right as LineNumber));
        let no_mates = |half| (0..counts[half]).map(|_| AtomicU32::new(NO_LINE)).collect();
        Self {
            labels: LineTable::from_fn(counts.right, rank, AtomicU16::new(FAR)),
            mates: ByHalf::from_fn(no_mates),
        }
    }

    pub fn into_matching(self) -> Pairs {
        let free = self.free_lines(Half::Left);
        Pairs { mates: self.mates.right.into_iter().map(AtomicU32::into_inner).collect(), free }
    }

    pub fn free_lines(&self, half: Half) -> Vec<LineNumber> {
        let lines = 0..self.mates[half].len() as LineNumber;
        lines.filter(|&line| self.mate(half, line) == NO_LINE).collect()
    }

    #[inline(always)]
    pub fn pair(&self, left: LineNumber, right: LineNumber) {
        self.set_mate(Half::Left, left, right);
        self.set_mate(Half::Right, right, left);
    }

    #[inline(always)]
    pub fn mate(&self, half: Half, line: LineNumber) -> LineNumber {
        self.mates[half][line as usize].load(Relaxed)
    }

    #[inline(always)]
    pub fn set_mate(&self, half: Half, line: LineNumber, mate: LineNumber) {
        self.mates[half][line as usize].store(mate, Relaxed);
    }

    #[inline(always)]
    pub fn label(&self, right: LineNumber) -> &AtomicU16 {
        &self.labels.lines()[right as usize]
    }
}
