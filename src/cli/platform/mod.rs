//! What differs between systems. Each has the same items.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{group::*, shell::*, signals::*, terminal::*};
#[cfg(windows)]
pub use windows::{group::*, shell::*, signals::*, terminal::*};
