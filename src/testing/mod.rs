//! Tools that test other people's programs.

pub mod generate;
pub mod hunt;
pub mod judge;
pub mod runner;
pub mod shrink;
