//! Runs one process within limits, measures it, and isolates it from the rest of the machine.
//!
//! `process` starts and watches a program. `isolation` says what it may touch, and `unix` and
//! `windows` hold what differs between systems. `pool` shares the cores between many runs.
//!
//! It knows nothing of boards. It may use only `threads.rs` and `escape.rs`.

pub mod isolation;
pub mod limits;
pub mod pool;
pub mod process;
pub mod scratch;
pub mod signals;
#[cfg(unix)]
mod unix;
pub mod usage;
#[cfg(windows)]
mod windows;

/// Each system's folder offers the same items.
pub mod system {
    #[cfg(unix)]
    pub use super::unix::{group::*, rlimits::*, signals::*};
    #[cfg(windows)]
    pub use super::windows::{group::*, signals::*};
}
