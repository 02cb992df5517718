//! The matching as the left lines see it: where on each line its piece stands.

use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

use crate::kernel::prefetch;

/// Stands for the position of a piece on a free line. No track is this long.
const NO_PIECE: u16 = u16::MAX;

/// A position for each left line, by its number. Two threads may write different lines at once.
pub struct Pieces(Vec<AtomicU16>);

impl Pieces {
    pub fn with_capacity(lines: usize) -> Self {
        Self(Vec::with_capacity(lines))
    }

    /// Adds the next line.
    #[inline(always)]
    pub fn push(&mut self, position: Option<usize>) {
        self.0.push(AtomicU16::new(stored(position)));
    }

    #[inline(always)]
    pub fn set(&self, left: usize, position: Option<usize>) {
        self.0[left].store(stored(position), Relaxed);
    }

    /// `None` if the line is free.
    #[inline(always)]
    pub fn position(&self, left: usize) -> Option<usize> {
        let position = self.0[left].load(Relaxed);
        (position != NO_PIECE).then_some(position.into())
    }

    pub fn has_free_line(&self) -> bool {
        (0..self.0.len()).any(|left| self.position(left).is_none())
    }

    #[inline(always)]
    pub fn prefetch(&self, left: usize) {
        prefetch(&self.0, left);
    }
}

#[inline(always)]
fn stored(position: Option<usize>) -> u16 {
    position.map_or(NO_PIECE, |position| position as u16)
}
