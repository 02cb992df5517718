//! The place of a cell, as one half sees it.

/// A track and a position on it. A spot also stands for the line that goes through it.
///
/// Both are in one number, to keep arrays small: track 3 and position 7 are `0x0003_0007`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot(u32);

impl Spot {
    /// Stands for no spot. No board has this many tracks.
    pub const NONE: Self = Self(u32::MAX);

    pub fn new(track: usize, position: usize) -> Self {
        Self((track << 16 | position) as u32)
    }

    pub fn track(self) -> usize {
        (self.0 >> 16) as usize
    }

    pub fn position(self) -> usize {
        (self.0 & 0xFFFF) as usize
    }

    /// The same cell as the other half sees it, with track and position swapped.
    pub fn in_other_half(self) -> Self {
        Self(self.0.rotate_left(16))
    }
}
