//! Text to boards and back.

pub mod error;
pub mod escape;
pub mod read;
pub mod reader;
pub mod validate;
pub mod write;
