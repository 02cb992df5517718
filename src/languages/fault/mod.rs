//! Reads an error of a program, to find the line of its source at which it has gone wrong.

pub mod description;
pub mod place;
pub mod sanitizer;
pub mod trace;
