//! Linux and macOS.

pub mod group;
mod proc;
pub mod shell;
pub mod signals;
#[cfg(target_os = "linux")]
mod strays;
pub mod terminal;
