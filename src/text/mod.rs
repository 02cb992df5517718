//! Text to boards and back.

pub mod escape;
pub mod read;
pub mod write;
