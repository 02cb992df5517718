//! Windows.

pub mod group;
pub mod shell;
pub mod signals;
pub mod terminal;
