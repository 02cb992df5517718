//! Finds the neighbour with the lowest value, without a branch.

use crate::solver::fast::graph::Crossing;

/// A value and a crossing in one number: the value 2 for line 7 is `0x0002_0000_0007`.
/// So `min` gives the lowest value, and of equal values the first line.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(u64);

impl Candidate {
    /// No candidate is higher. Its value is `u16::MAX`.
    pub const WORST: Self = Self(u64::MAX);

    #[inline(always)]
    pub fn new(value: u16, crossing: Crossing) -> Self {
        Self(u64::from(value) << 32 | u64::from(crossing.number()))
    }

    #[inline(always)]
    pub fn value(self) -> u16 {
        (self.0 >> 32) as u16
    }

    /// A hole always has the value `u16::MAX`, so any lower candidate is a line.
    #[inline(always)]
    pub fn line(self) -> u32 {
        self.0 as u32
    }
}
