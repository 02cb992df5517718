//! From a folder to students and their programs.
//!
//! ```text
//! folder ─► students (named by their lms) ─► files ─► programs
//! ```
//!
//! It may use `languages/` and what that uses.

pub mod files;
mod lms;
pub mod names;
pub mod programs;
pub mod students;
