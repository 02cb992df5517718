//! Reads an error of a program, to find the line of its source at which it has gone wrong.
//!
//! Most languages name it in a `stack_trace`. C and C++ do not, so we `rebuild` them with a
//! `sanitizer`, and run them once more. A line is named only if one of those has named it.

pub mod description;
mod place;
pub mod rebuild;
pub mod sanitizer;
pub mod stack_trace;
