//! From source files to a program that is ready to run, and from its error to the faulty line.

pub mod allowance;
pub mod build;
pub mod compiler;
pub mod diagnostics;
pub mod environment;
pub mod fault;
mod java;
mod locate;
mod node;
pub mod program;
mod python;
pub mod sources;
pub mod table;
pub mod tool;
mod toolchain;
