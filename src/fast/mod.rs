//! The tuned engine.

pub mod graph;
pub mod matching;
