//! Checks someone else's output: for each board a count, alone or with that many `row column` pairs.
//!
//! `numbers` turns the output into numbers, a `cursor` takes one `answer` from them, and an
//! `attempt` follows them all in one reading. The `checker` comes to a verdict on the whole, and
//! the [`Judge`] offers that to the library's users.
//!
//! It may use `formats/` and what that uses.

mod answer;
mod attempt;
pub mod checker;
pub mod cursor;
mod judge;
pub mod moves;
pub mod numbers;
mod rejection;
#[cfg(test)]
mod tests;

pub use judge::Judge;
pub use rejection::Rejection;
