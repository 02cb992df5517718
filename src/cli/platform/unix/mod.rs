//! Linux and macOS.

#[cfg(target_os = "linux")]
pub mod cores;
#[cfg(target_os = "linux")]
pub mod huge_pages;
pub mod shell;
pub mod terminal;
