//! The tests that use the library and the command from outside.

mod answers;
mod check;
#[cfg(unix)]
mod class;
mod cli;
#[cfg(unix)]
mod coach;
mod common;
#[cfg(unix)]
mod doubts;
mod explain;
mod generate;
#[cfg(unix)]
mod hints;
#[cfg(unix)]
mod judge;
mod library;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod lines;
#[cfg(unix)]
mod offers;
mod pastes;
mod read;
mod read_properties;
mod readme;
mod render;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod sandbox;
#[cfg(unix)]
mod stress;
#[cfg(unix)]
mod students;
#[cfg(unix)]
mod subtasks;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(unix)]
mod toolchains;
