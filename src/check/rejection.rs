//! The ways in which an output can fail to pass.

/// Why an output has not passed, in one sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rejection {
    /// It is well formed, and wrong.
    #[error("wrong answer: {0}")]
    Wrong(String),
    /// It is not a count, or a count and that many `row column` lines.
    #[error("unreadable output: {0}")]
    Unreadable(String),
    /// Reading it has failed. **This is no verdict**: the program that wrote it may be right.
    #[error("no verdict, because reading the output has failed: {0}")]
    Io(String),
}
