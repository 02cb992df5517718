//! Linux and macOS.

#[cfg(target_os = "linux")]
pub mod cores;
pub mod shell;
pub mod terminal;
