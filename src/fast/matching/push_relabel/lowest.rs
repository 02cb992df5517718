//! Finds the lowest value along a line, and its position, without a branch.

/// A value and a position in one number: the value 2 at position 7 is `0x0002_0007`.
/// So `min` gives the lowest value, and of equal values the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate(u32);

impl Candidate {
    /// No candidate is higher. Its value is `u16::MAX`.
    pub const WORST: Self = Self(u32::MAX);

    #[inline(always)]
    pub fn new(value: u16, position: usize) -> Self {
        Self(u32::from(value) << 16 | position as u32)
    }

    #[inline(always)]
    pub fn value(self) -> u16 {
        (self.0 >> 16) as u16
    }

    #[inline(always)]
    pub fn position(self) -> usize {
        (self.0 & 0xFFFF) as usize
    }
}
