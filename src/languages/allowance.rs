//! The extra time and memory that a judge gives to a slower language.

use std::time::Duration;

/// Each limit is multiplied by a factor, and then gets something more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Allowance {
    pub time_factor: u32,
    pub more_seconds: u64,
    pub memory_factor: u64,
    pub more_megabytes: u64,
}

impl Allowance {
    pub const NONE: Self =
        Self { time_factor: 1, more_seconds: 0, memory_factor: 1, more_megabytes: 0 };

    pub fn time(self, stated: Duration) -> Duration {
        stated
            .saturating_mul(self.time_factor)
            .saturating_add(Duration::from_secs(self.more_seconds))
    }

    pub fn megabytes(self, stated: u64) -> u64 {
        stated.saturating_mul(self.memory_factor).saturating_add(self.more_megabytes)
    }
}
