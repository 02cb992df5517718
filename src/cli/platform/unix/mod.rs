//! Linux and macOS.

#[cfg(target_os = "linux")]
pub mod cores;
pub mod group;
mod guard;
pub mod limits;
#[cfg(target_os = "macos")]
mod macos;
#[cfg_attr(target_os = "macos", expect(dead_code))]
mod proc;
pub mod shell;
pub mod signals;
#[cfg(target_os = "linux")]
mod strays;
pub mod terminal;
