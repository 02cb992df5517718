//! The label of each right line. Two threads may use them at once.

use std::ops::Range;
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use super::lowest::Candidate;
use crate::fast::graph::walled::{LineTable, Lines};
use crate::kernel::prefetch;

/// The label of a line from which no free right line can be reached. Labels have 16 bits, to fit
/// the cache. The rare path that is longer than this is left to Hopcroft-Karp.
pub const FAR: u16 = u16::MAX;

pub struct Labels<'a> {
    rights: &'a Lines,
    table: LineTable<AtomicU16>,
}

/// The two lowest labels among the neighbours of a left line.
pub struct TwoLowest {
    pub lowest: u16,
    /// Where on the left line the lowest one is.
    pub position: usize,
    pub second: u16,
}

impl<'a> Labels<'a> {
    /// Every label starts as `FAR`.
    pub fn new(rights: &'a Lines) -> Self {
        let far = || AtomicU16::new(FAR);
        Self { rights, table: LineTable::from_fn(rights.count, |_| far(), far()) }
    }

    pub fn set_all_far(&self) {
        for label in self.table.lines() {
            label.store(FAR, Relaxed);
        }
    }

    #[inline(always)]
    pub fn set(&self, right: usize, label: u16) {
        self.table.lines()[right].store(label, Relaxed);
    }

    /// Lowers a label to `depth`, and tells whether it was higher.
    #[inline(always)]
    pub fn lower(&self, right: usize, depth: u16, has_other_thread: bool) -> bool {
        let label = &self.table.lines()[right];
        if label.load(Relaxed) <= depth {
            return false;
        }
        if has_other_thread {
            // That thread may have lowered it since we looked. This is safe, but slower.
            return label.fetch_min(depth, Relaxed) > depth;
        }
        label.store(depth, Relaxed);
        true
    }

    /// Looks at the left line that has these `positions` of a `track`.
    #[inline(always)]
    pub fn two_lowest(&self, track: usize, positions: Range<usize>) -> TwoLowest {
        let mut lowest = Candidate::WORST;
        let mut second = Candidate::WORST;
        for (crossing, position) in self.rights.crossings(positions.clone(), track).zip(positions) {
            let candidate = Candidate::new(self.table[crossing].load(Relaxed), position);
            second = second.min(lowest.max(candidate));
            lowest = lowest.min(candidate);
        }
        TwoLowest { lowest: lowest.value(), position: lowest.position(), second: second.value() }
    }

    #[inline(always)]
    pub fn prefetch(&self, right: usize) {
        prefetch(self.table.lines(), right);
    }
}
