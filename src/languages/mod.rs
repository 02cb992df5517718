//! From source files to a program that is ready to run, and from its error to the faulty line.
//!
//! ```text
//! Sources ─► Builder ─► a Program with its Build, or a CompileError
//! ```
//!
//! The `builder` keeps one `compiler` for each language of the `table`. `tool` has each language's
//! commands, and `fault` reads stack traces and the reports of the sanitizers.
//!
//! It knows nothing of boards. It may use `sandbox/`, `decode.rs` and `escape.rs`.

pub mod allowance;
pub mod builder;
mod compiler;
pub mod diagnostics;
mod environment;
pub mod fault;
mod installation;
mod java;
mod locate;
mod node;
mod platform;
pub mod program;
mod python;
pub mod refusal;
pub mod scan;
mod self_test;
pub mod sources;
pub mod table;
pub mod tool;
