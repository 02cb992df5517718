//! The items of this system. Each system's folder offers the same ones.

#[cfg(unix)]
pub use super::unix::{group::*, rlimits::*, signals::*};
#[cfg(windows)]
pub use super::windows::{group::*, signals::*};
