//! Runs one process within limits, measures it, and isolates it from the rest of the machine.
//!
//! `process` starts and watches a program. `isolation` says what it may touch, and `unix` and
//! `windows` hold what differs between systems. `pool` shares the cores between many runs.
//!
//! It knows nothing of boards. It may use only `threads.rs` and `escape.rs`.

mod disk;
pub mod isolation;
pub mod limits;
pub mod pool;
pub mod process;
pub mod scratch;
pub mod signals;
pub mod system;
#[cfg(unix)]
mod unix;
pub mod usage;
#[cfg(windows)]
mod windows;
