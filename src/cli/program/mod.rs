//! Builds a user's program, runs it on one input, and says how it failed. `judge` and `stress` share this.
//!
//! ```text
//! args ─► build ─► a Program ─► trial ─► an Outcome, perhaps with a Failure ─► show, hint
//! ```
//!
//! `child` runs one process within limits, for both `build` and `trial`.

mod args;
pub mod build;
pub mod child;
pub mod command;
pub mod failure;
pub mod hint;
pub mod language;
mod ready;
pub mod show;
pub mod trial;

pub use args::ProgramArgs;
pub use ready::Program;
