//! The plain engine's run on one board, told step by step.

pub mod page;
mod run;
pub mod text;

pub use run::Lesson;
