//! Boards as people paste them.

mod answers;
mod batch;
mod forms;
pub mod grid;
pub mod lex;
pub mod list;
pub mod notes;
pub mod rows;
pub mod start;
mod table;
