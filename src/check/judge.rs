//! The library's way to check an output, with a verdict after each board.

use std::io::Read;

use super::cursor::Spelling;
use super::exam::{ANY_READING, Exam};
use super::rejection::Rejection;
use crate::solve::Solution;

/// A program's output: for each board a count, alone or with that many `row column` pairs.
///
/// Any white space may stand between the numbers, as for `bishops check`. `2 1 1` may be three
/// counts, or a count and a cell, so an output has passed only after [`finish`](Self::finish).
pub struct Judge<R> {
    exam: Exam<R>,
    first_rejection: Option<Rejection>,
}

impl<R: Read> Judge<R> {
    /// Judges `output`, which needs no buffer.
    pub fn new(output: R) -> Self {
        Self { exam: Exam::new(output, ANY_READING, Spelling::Usual), first_rejection: None }
    }

    /// Judges the next answer. Any optimal placement passes. A count such as `+7` or `07` does not.
    ///
    /// # Errors
    /// If the answer is missing, malformed or not optimal.
    pub fn answer(&mut self, solution: &Solution) -> Result<(), Rejection> {
        self.exam.add(solution);
        let Some(rejection) = self.exam.latest_rejection() else { return Ok(()) };
        self.first_rejection.get_or_insert(rejection.clone());
        Err(rejection.clone())
    }

    /// The verdict on the whole output.
    ///
    /// # Errors
    /// If any answer was wrong, or if something follows the last one.
    pub fn finish(mut self) -> Result<(), Rejection> {
        if let Some(rejection) = self.first_rejection {
            return Err(rejection);
        }
        match self.exam.finish() {
            Some(fault) => Err(fault.rejection),
            None => Ok(()),
        }
    }
}
