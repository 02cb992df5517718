//! Random choices that never change: a seed must give the same board in every release.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;

/// Uses only the generator's raw output, as the crates' range sampling may change.
pub struct Random(Pcg64);

impl Random {
    /// Each `stream` of a seed is a sequence of its own.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg64::new(seed.into(), stream.into()))
    }

    pub fn next(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    /// From 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.next() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
