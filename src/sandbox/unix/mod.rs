//! Linux and macOS.

pub mod group;
mod guard;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod orphans;
#[cfg_attr(target_os = "macos", expect(dead_code))]
mod proc;
pub mod rlimits;
pub mod signals;
