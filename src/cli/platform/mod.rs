//! What differs between systems. Each has the same items.

#[cfg(unix)]
pub mod unix;
#[cfg(windows)]
mod windows;

use std::process::ExitStatus;
use std::time::Duration;

#[cfg(unix)]
pub use unix::{group::*, limits::*, shell::*, signals::*, terminal::*};
#[cfg(windows)]
pub use windows::{group::*, shell::*, signals::*, terminal::*};

/// What a program has used so far, with the processes that it started.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub processor: Duration,
    /// The most resident memory that one of the processes has had.
    pub peak_bytes: u64,
}

impl Usage {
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
