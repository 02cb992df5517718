//! Judges someone else's output: for each board a count, alone or with that many `row column`.

pub mod cursor;
pub mod exam;
mod judge;
pub mod numbers;
#[cfg(test)]
mod tests;

pub use judge::Judge;

/// Why an output is rejected, in one sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    /// It is well formed, and wrong.
    #[error("wrong answer: {0}")]
    Wrong(String),
    /// It is not a count, or a count and that many `row column` lines.
    #[error("unreadable output: {0}")]
    Unreadable(String),
}
