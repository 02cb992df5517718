//! One line of text, and its words.

use crate::formats::problem::is_blank;
use crate::formats::read::error::{Cause, ReadError};

#[derive(Clone)]
pub struct TextLine {
    /// Lines count from 1.
    pub number: u64,
    /// Bytes that are not UTF-8 appear as U+FFFD.
    pub text: String,
    /// A very long line may come in pieces. This counts the characters of the earlier pieces.
    pub columns_before: usize,
}

impl TextLine {
    /// An error `offset` bytes into the text.
    pub fn error(&self, offset: usize, cause: Cause) -> ReadError {
        ReadError::at(self.number, &self.text, offset, cause).moved_right(self.columns_before)
    }
}

/// The numbers of the first and the last line that something is written on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct LineRange {
    pub first: u64,
    pub last: u64,
}

impl LineRange {
    pub fn only(number: u64) -> Self {
        Self { first: number, last: number }
    }
}

/// The parts of a line between its blank space.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// Whether `text` is one or more digits, and nothing else.
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A whole number. One too large for a `usize` is too large for a board as well.
pub fn whole_number(text: &str) -> Option<usize> {
    is_number(text).then(|| text.parse().unwrap_or(usize::MAX))
}
