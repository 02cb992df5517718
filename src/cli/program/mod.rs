//! Builds a user's program, runs it on one input, and says how it failed. `judge` and `stress` share this.
//!
//! ```text
//! args ─► build ─► a Program ─► trial ─► an Outcome, perhaps with a Failure ─► show, hint
//! ```
//!
//! `build` first has the `toolchain` prove that the `compiler` works. `child` runs one process within
//! limits, for all of them.

mod args;
pub mod build;
pub mod child;
pub mod command;
pub mod compiler;
mod environment;
pub mod failure;
pub mod hint;
pub mod language;
mod ready;
pub mod show;
mod toolchain;
pub mod trial;

pub use args::ProgramArgs;
pub use ready::{Program, Source};
