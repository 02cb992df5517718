//! Builds a user's program, and runs it on one input. `judge` and `stress` share this.
//!
//! ```text
//! sources ─► build ─► a Program ─► trial ─► an Outcome
//! ```
//!
//! `build` first has to `locate` the `compiler`, and has the `toolchain` prove that it works. `child`
//! runs one process within limits, for all of them.

mod args;
pub mod build;
pub mod child;
pub mod command;
pub mod compiler;
mod environment;
pub mod language;
mod locate;
pub mod messages;
pub mod outcome;
mod ready;
mod scratch;
pub mod sources;
mod toolchain;
pub mod trial;

pub use args::ProgramArgs;
pub use ready::{Build, Program};
