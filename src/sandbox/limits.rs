//! The limits of one run.

use std::time::Duration;

/// A megabyte, as judges count it.
pub const MEGABYTE: u64 = 1 << 20;

pub struct Limits {
    pub cpu_time: Duration,
    /// The time that it may spend asleep. Waiting for a free core does not count.
    pub asleep: Duration,
    /// The limit on resident memory: what it really touches.
    pub memory_bytes: u64,
    /// The stack of each thread.
    pub stack_bytes: u64,
    /// The memory beyond its limit that it may ask for, where we cannot see what it touches.
    #[cfg_attr(windows, expect(dead_code))]
    pub reserved_bytes: u64,
    pub output_bytes: u64,
}

impl Limits {
    /// The limit on all its files together. It leaves room for a copy of the output, and more.
    pub fn file_bytes(&self) -> u64 {
        self.output_bytes + 32 * MEGABYTE
    }
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MEGABYTE as f64
}
