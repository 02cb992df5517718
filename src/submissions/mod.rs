//! From a folder to students and their programs.
//!
//! ```text
//! folder ─► students (by the labels of an lms) ─► files ─► programs, and what is left unrun
//! ```
//!
//! It may use `languages/` and what that uses.

pub mod files;
mod labels;
pub mod lms;
pub mod names;
pub mod programs;
pub mod project;
mod scanned;
pub mod students;
pub mod unrun;
