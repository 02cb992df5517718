//! Tools that test other people's programs.

pub mod generate;
pub mod judge;
pub mod shrink;
