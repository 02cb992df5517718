//! What we can learn about a running program.

use std::process::ExitStatus;
use std::time::Duration;

/// What a program has used so far, with the processes that it started.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu_time: Duration,
    /// The most resident memory that one of the processes has had.
    pub peak_bytes: u64,
}

impl Usage {
    /// Keeps the larger of the two times, and the larger of the two peaks.
    pub fn raise_to(&mut self, other: Self) {
        self.cpu_time = self.cpu_time.max(other.cpu_time);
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
    /// It computes, or would if a core were free.
    Busy,
    Waiting,
    /// The system does not tell which.
    Unknown,
    /// The system has ended it, for its CPU time.
    OutOfTime,
    Ended(ExitStatus),
}
