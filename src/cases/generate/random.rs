//! Random choices that never change: a seed must give the same board in every release.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// A seed gives a sequence of its own for each purpose, so that one purpose never changes the
/// numbers of another. The values are part of the promise, and must not change.
#[derive(Clone, Copy)]
pub enum Stream {
    /// Which cells are open.
    OpenCells = 0,
    /// Which of the closed cells are walls.
    Walls = 1,
    /// The seeds, families and sizes of a set of cases.
    Cases = 2,
    /// The seeds of the later boards in one input.
    LaterBoards = 3,
    /// Which cells stay in a list that would be too long.
    ShortenedList = 4,
    /// How the searched boards are turned and changed.
    Variations = 5,
}

/// Uses only the generator's raw output, as the crates' range sampling may change.
pub struct Random(Pcg64);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(Pcg64::new(seed.into(), stream as u128))
    }

    pub fn next(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn skip(&mut self, numbers: u128) {
        self.0.advance(numbers);
    }

    /// From 0 up to, but not including, `bound`. It is `bound` times a fraction with 64 binary digits.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    /// From 0 up to, but not including, 1. An `f64` holds 53 binary digits.
    pub fn fraction(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
