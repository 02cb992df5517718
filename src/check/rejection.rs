//! The two ways in which an output can fail.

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
