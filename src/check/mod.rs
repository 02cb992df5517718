//! Checks someone else's output: for each board a count, alone or with that many `row column` pairs.
//!
//! `numbers` turns the output into numbers, a `cursor` takes one `answer` from them, and an
//! `attempt` follows them all in one reading. The [`Judge`] comes to a verdict on the whole.

mod answer;
mod attempt;
pub mod cursor;
pub mod judge;
pub mod moves;
pub mod numbers;
mod rejection;
#[cfg(test)]
mod tests;

pub use judge::Judge;
pub use rejection::Rejection;
