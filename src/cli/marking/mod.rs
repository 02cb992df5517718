//! Marks an output against the boards of its input, and puts the result into each judge's words.

mod marker;
pub mod moves;
pub mod protocol;
mod verdict;

pub use marker::{Asked, Judgement, Marker};
pub use verdict::Verdict;
