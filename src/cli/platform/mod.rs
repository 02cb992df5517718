//! What differs between systems. Each system's folder offers the same items.

pub mod confinement;
#[cfg(unix)]
pub mod unix;
mod usage;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{group::*, limits::*, shell::*, signals::*, terminal::*};
#[cfg(unix)]
use usage::Snapshot;
pub use usage::{Ceilings, State, Usage};
#[cfg(windows)]
pub use windows::{group::*, shell::*, signals::*, terminal::*};
