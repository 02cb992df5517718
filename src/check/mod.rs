//! Judges someone else's output: for each board a count, alone or with that many `row column`.

mod answer;
mod exam;
mod numbers;

pub use answer::{Judge, Rejection, read_placement};
pub use exam::{Exam, Fault};
