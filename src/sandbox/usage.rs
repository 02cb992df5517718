//! What we can ask of a program that we start, and what we can learn about it.

use std::process::ExitStatus;
use std::time::Duration;

/// Limits that the system holds for us. They are looser than those of a verdict.
#[cfg_attr(windows, expect(dead_code))]
pub struct Ceilings {
    pub processor: Duration,
    pub file_bytes: u64,
    /// The stack of each thread.
    pub stack_bytes: u64,
    /// The memory that it may ask for, touched or not. This holds only where we cannot watch it.
    pub data_bytes: u64,
}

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

/// A running program, at one moment.
#[cfg(unix)]
#[derive(Default)]
pub struct Snapshot {
    pub usage: Usage,
    /// Whether one of its threads could run. `None` if the system does not tell.
    pub is_busy: Option<bool>,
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
