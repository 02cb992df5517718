//! The library's output checker. It has nothing to do with the command `bishops judge`.
//!
//! It adds one thing to the `checker`: a verdict on each answer, before the output has ended.

use std::fmt;
use std::io::Read;

use super::attempt::Attempt;
use super::checker::{ANY_READING, Checker};
use super::cursor::{Reading, Spelling};
use super::rejection::Rejection;
use crate::solver::Solution;

/// A program's output: for each board a count, alone or with that many `row column` pairs.
///
/// Any white space may stand between the numbers, as for `bishops check`. `2 1 1` may be three
/// counts, or a count and a cell, so an output has passed only after [`finish`](Self::finish).
pub struct Judge<R> {
    checker: Checker<R>,
    /// The first that `answer` has returned.
    returned: Option<Rejection>,
}

impl<R: Read> Judge<R> {
    /// Judges `output`, which needs no buffer.
    pub fn new(output: R) -> Self {
        Self { checker: Checker::new(output, ANY_READING, Spelling::Usual), returned: None }
    }

    /// Judges the next answer. Any optimal placement passes. A count such as `+7` or `07` does not.
    ///
    /// # Errors
    /// If the answer is missing, malformed or not optimal, or if reading fails.
    pub fn answer(&mut self, solution: &Solution) -> Result<(), Rejection> {
        self.checker.add(solution);
        let Some(rejection) = self.latest_rejection().cloned() else { return Ok(()) };
        let rejection = self.checker.failure_to_read().unwrap_or(rejection);
        self.returned.get_or_insert(rejection.clone());
        Err(rejection)
    }

    /// The verdict on the whole output.
    ///
    /// # Errors
    /// If any answer was wrong, or if something follows the last one, or if reading fails.
    pub fn finish(mut self) -> Result<(), Rejection> {
        if let Some(rejection) = self.returned {
            return Err(rejection);
        }
        match self.checker.first_rejection() {
            Some(first) => Err(first.rejection),
            None => Ok(()),
        }
    }

    /// What is wrong with the latest answer, if the rest of the output cannot make it right.
    fn latest_rejection(&self) -> Option<&Rejection> {
        let attempts = &self.checker.attempts;
        let first = &attempts[0];
        let rejection = first.latest_rejection.as_ref()?;
        let may_be_right = |other: &Attempt| {
            // Pairs with a line each are surely not the counts of later boards.
            let takes_pairs_for_counts =
                first.has_line_for_each_pair && other.cursor.reading == Reading::Counts;
            other.first_rejection.is_none() && !takes_pairs_for_counts
        };
        if attempts.iter().any(may_be_right) {
            return None;
        }
        if first.has_line_for_each_pair {
            // The lines leave no doubt about what was meant.
            return Some(rejection);
        }
        // A reading that still makes sense names the fault best.
        let mut sensible = attempts.iter().filter(|attempt| attempt.makes_sense);
        sensible.find_map(|attempt| attempt.latest_rejection.as_ref()).or(Some(rejection))
    }
}

impl<R> fmt::Debug for Judge<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Judge");
        fields.field("answers", &self.checker.boards).field("rejection", &self.returned);
        fields.finish_non_exhaustive()
    }
}
