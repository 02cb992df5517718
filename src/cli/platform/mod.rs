//! The shell and the terminal, which differ between systems. Each folder offers the same items.

#[cfg(unix)]
pub mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{shell::*, terminal::*};
#[cfg(windows)]
pub use windows::{shell::*, terminal::*};
