//! The tests that use the library and the command from outside.

mod check;
mod cli;
mod common;
mod generate;
mod oracle;
mod read;
mod read_properties;
mod readme;
mod render;
mod solve;
#[cfg(unix)]
mod stress;
mod verify;
