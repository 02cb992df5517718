//! Checks someone else's output: for each board a count, alone or with that many `row column` pairs.
//!
//! `numbers` turns the output into numbers, a `cursor` takes one `answer` from them, and `exam`
//! comes to a verdict on the whole. [`Judge`] offers that to the library's users.

mod answer;
pub mod cursor;
pub mod exam;
mod judge;
pub mod numbers;
mod rejection;
#[cfg(test)]
mod tests;

pub use judge::Judge;
pub use rejection::Rejection;
