//! Comes to a verdict on a whole output, however its numbers are spread over lines.
//!
//! The numbers alone do not say which are counts and which are pieces. Only the number of boards
//! tells, and that is known at the end. So the output is followed in three *readings* side by
//! side, and passes if one of them rejects nothing. Each reading has outputs that only it can read:
//!
//! | output, with `/` between lines | boards | the reading that makes sense of it |
//! | --- | --- | --- |
//! | `1 2 3` | three | `Counts`: the counts are 1, 2 and 3 |
//! | `1 2 3` | one | `Placements`: the count is 1, and its piece is at (2,3) |
//! | `1 / 2 3 / 4` | two | `ByLines`: the first count has its piece, and the second has none |

use std::fmt;
use std::io::Read;

use super::attempt::{Attempt, FirstRejection};
use super::cursor::{Cursor, Reading, Spelling};
use super::numbers::Numbers;
use super::rejection::Rejection;
use crate::solver::Solution;

/// The first is the one to believe if none makes sense of the whole output.
pub const ANY_READING: &[Reading] = &[Reading::ByLines, Reading::Counts, Reading::Placements];

/// A program's output: for each board a count, alone or with that many `row column` pairs.
///
/// Any white space may stand between the numbers, as for `bishops check`. `2 1 1` may be three
/// counts, or a count and a cell, so an output has passed only after [`finish`](Self::finish).
pub struct Judge<R> {
    numbers: Numbers<R>,
    /// One for each reading.
    attempts: Vec<Attempt>,
    /// The number of answers that have been looked at.
    pub(crate) boards: usize,
    /// The first that `answer` has returned.
    returned: Option<Rejection>,
}

impl<R: Read> Judge<R> {
    /// Judges `output`, which needs no buffer.
    pub fn new(output: R) -> Self {
        Self::with_readings(output, ANY_READING, Spelling::Usual)
    }

    pub(crate) fn with_readings(output: R, readings: &[Reading], spelling: Spelling) -> Self {
        let attempt = |&reading| Attempt::new(Cursor::new(reading, spelling));
        let attempts = readings.iter().map(attempt).collect();
        Self { numbers: Numbers::new(output), attempts, boards: 0, returned: None }
    }

    /// Judges the next answer. Any optimal placement passes. A count such as `+7` or `07` does not.
    ///
    /// # Errors
    /// If the answer is missing, malformed or not optimal, or if reading fails.
    pub fn answer(&mut self, solution: &Solution) -> Result<(), Rejection> {
        for (index, attempt) in self.attempts.iter_mut().enumerate() {
            if index == 0 || attempt.makes_sense {
                attempt.read(&mut self.numbers, solution, self.boards);
            }
        }
        self.boards += 1;
        let Some(rejection) = self.latest_rejection().cloned() else { return Ok(()) };
        let rejection = self.failure_to_read().unwrap_or(rejection);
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
        match self.first_rejection() {
            Some(first) => Err(first.rejection),
            None => Ok(()),
        }
    }

    /// What is wrong with the latest answer, if the rest of the output cannot make it right.
    fn latest_rejection(&self) -> Option<&Rejection> {
        let first = &self.attempts[0];
        let rejection = first.latest_rejection.as_ref()?;
        let may_be_right = |other: &Attempt| {
            // Pairs with a line each are surely not the counts of later boards.
            let takes_pairs_for_counts =
                first.has_line_for_each_pair && other.cursor.reading == Reading::Counts;
            other.first_rejection.is_none() && !takes_pairs_for_counts
        };
        if self.attempts.iter().any(may_be_right) {
            return None;
        }
        if first.has_line_for_each_pair {
            // The lines leave no doubt about what was meant.
            return Some(rejection);
        }
        // A reading that still makes sense names the fault best.
        let mut sensible = self.attempts.iter().filter(|attempt| attempt.makes_sense);
        sensible.find_map(|attempt| attempt.latest_rejection.as_ref()).or(Some(rejection))
    }

    /// What is first wrong with the whole output, now that the number of boards is known.
    pub(crate) fn first_rejection(&mut self) -> Option<FirstRejection> {
        for attempt in &mut self.attempts {
            attempt.finish(&mut self.numbers);
        }
        if self.attempts.iter().any(|attempt| attempt.first_rejection.is_none()) {
            return None;
        }
        if let Some(rejection) = self.failure_to_read() {
            return Some(FirstRejection { rejection, board_index: None, too_few: None });
        }
        let believed = self.attempts.iter().position(|attempt| attempt.makes_sense).unwrap_or(0);
        self.attempts[believed].first_rejection.take()
    }

    /// The part that we could not read might have made an answer right, so none is blamed.
    fn failure_to_read(&self) -> Option<Rejection> {
        self.numbers.io_error().map(|cause| Rejection::Io(cause.to_owned()))
    }
}

impl<R> fmt::Debug for Judge<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Judge");
        fields.field("answers", &self.boards).field("rejection", &self.returned);
        fields.finish_non_exhaustive()
    }
}
