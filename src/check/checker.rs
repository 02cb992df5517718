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

use std::io::Read;

use super::attempt::{Attempt, FirstRejection};
use super::cursor::{Cursor, Reading, Spelling};
use super::numbers::Numbers;
use super::rejection::Rejection;
use crate::solver::Solution;

/// The first is the one to believe if none makes sense of the whole output.
pub const ANY_READING: &[Reading] = &[Reading::ByLines, Reading::Counts, Reading::Placements];

/// Give it the solution of each board in turn, and then ask for the first rejection.
pub struct Checker<R> {
    numbers: Numbers<R>,
    /// One for each reading.
    pub attempts: Vec<Attempt>,
    /// The number of answers that have been looked at.
    pub boards: usize,
}

impl<R: Read> Checker<R> {
    pub fn new(output: R, readings: &[Reading], spelling: Spelling) -> Self {
        let attempt = |&reading| Attempt::new(Cursor::new(reading, spelling));
        let attempts = readings.iter().map(attempt).collect();
        Self { numbers: Numbers::new(output), attempts, boards: 0 }
    }

    /// Reads the answer for the next board.
    pub fn add(&mut self, solution: &Solution) {
        for (index, attempt) in self.attempts.iter_mut().enumerate() {
            if index == 0 || attempt.makes_sense {
                attempt.read(&mut self.numbers, solution, self.boards);
            }
        }
        self.boards += 1;
    }

    /// What is first wrong with the whole output, now that the number of boards is known.
    pub fn first_rejection(&mut self) -> Option<FirstRejection> {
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
    pub fn failure_to_read(&self) -> Option<Rejection> {
        self.numbers.io_error().map(|cause| Rejection::Io(cause.to_owned()))
    }
}
