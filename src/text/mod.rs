//! Text to boards and back.

pub mod read;
pub mod write;
