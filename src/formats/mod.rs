//! Boards and solutions as text: each judge's `problem`, and how to `read`, `write` and `render`.
//!
//! It may use `solver/` and what that uses.

pub mod problem;
pub mod read;
pub mod render;
pub mod write;
