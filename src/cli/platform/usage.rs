//! What we can learn about a program that we have started.

use std::process::ExitStatus;
use std::time::Duration;

/// What a program has used so far, with the processes that it started.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub processor: Duration,
    /// The most resident memory that one of the processes has had.
    pub peak_bytes: u64,
}

impl Usage {
    /// Keeps the larger of the two times, and the larger of the two peaks.
    pub fn raise_to(&mut self, other: Self) {
        self.processor = self.processor.max(other.processor);
        self.peak_bytes = self.peak_bytes.max(other.peak_bytes);
    }
}

#[cfg_attr(windows, expect(dead_code))]
pub enum State {
    /// It computes, or would if a processor were free.
    Busy,
    Waiting,
    /// The system does not tell which.
    Unknown,
    /// The system has ended it, for its processor time.
    OutOfTime,
    Ended(ExitStatus),
}
