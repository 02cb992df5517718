//! Comes to a verdict on a whole output, however its numbers are spread over lines.
//!
//! `2 1 1` may be three counts, or a count and one pair. Only the number of boards tells which, and
//! that is known at the end. So the output is followed in several *readings* side by side, and
//! passes if any of them finds no fault.

use std::io::Read;

use super::cursor::{Cursor, Reading, Spelling};
use super::numbers::Numbers;
use super::rejection::Rejection;
use crate::board::{Board, Square};
use crate::solve::Solution;

/// The first is the one to believe if none makes sense of the whole output.
pub const ANY_READING: &[Reading] = &[Reading::ByLines, Reading::Counts, Reading::Placements];

/// A larger board is not kept for a report. Every judge's boards are smaller.
const MOST_CELLS_KEPT: usize = 1_000_000;

pub struct Exam<R> {
    pub numbers: Numbers<R>,
    /// One for each reading.
    attempts: Vec<Attempt>,
    /// The number of answers that have been looked at.
    pub boards: usize,
}

/// The first thing that is wrong with an output.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub struct Fault {
    pub rejection: Rejection,
    /// The index of the board whose answer it is in. `None` if it follows the last answer.
    pub board_index: Option<usize>,
    pub too_few: Option<TooFew>,
}

/// Pieces that are legal, but not the most that fit on their board.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub struct TooFew {
    pub board: Board,
    pub placement: Vec<Square>,
}

/// The output in one reading.
struct Attempt {
    cursor: Cursor,
    first_fault: Option<Fault>,
    /// Whether every answer so far has the shape that this reading expects.
    makes_sense: bool,
    /// What is wrong with the latest answer.
    latest_rejection: Option<Rejection>,
    /// Whether the latest answer has a line for its count, and one for each pair.
    has_line_for_each_pair: bool,
}

impl Attempt {
    fn new(cursor: Cursor) -> Self {
        Self {
            cursor,
            first_fault: None,
            makes_sense: true,
            latest_rejection: None,
            has_line_for_each_pair: false,
        }
    }

    fn read(&mut self, numbers: &mut Numbers<impl Read>, solution: &Solution, board_index: usize) {
        let answer = self.cursor.read(numbers, solution);
        self.makes_sense &= answer.is_ok();
        self.has_line_for_each_pair =
            answer.as_ref().is_ok_and(|answer| answer.has_line_for_each_pair);
        self.latest_rejection = match &answer {
            Ok(answer) => answer.check(solution).err(),
            Err(unreadable) => Some(unreadable.clone()),
        };
        if self.first_fault.is_none()
            && let Some(rejection) = self.latest_rejection.clone()
        {
            let is_kept = solution.board.size().area() <= MOST_CELLS_KEPT;
            let placement =
                answer.ok().filter(|_| is_kept).and_then(|answer| answer.too_few(solution));
            let too_few =
                placement.map(|placement| TooFew { board: solution.board.clone(), placement });
            self.first_fault = Some(Fault { rejection, board_index: Some(board_index), too_few });
        }
    }
}

impl<R: Read> Exam<R> {
    pub fn new(output: R, readings: &[Reading], spelling: Spelling) -> Self {
        let attempt = |&reading| Attempt::new(Cursor::new(reading, spelling));
        let attempts = readings.iter().map(attempt).collect();
        Self { numbers: Numbers::new(output), attempts, boards: 0 }
    }

    /// Looks at the answer for the next board.
    pub fn add(&mut self, solution: &Solution) {
        for (index, attempt) in self.attempts.iter_mut().enumerate() {
            if index == 0 || attempt.makes_sense {
                attempt.read(&mut self.numbers, solution, self.boards);
            }
        }
        self.boards += 1;
    }

    /// What is wrong with the latest answer, if the rest of the output cannot make it right.
    pub fn latest_rejection(&self) -> Option<&Rejection> {
        let first = &self.attempts[0];
        let rejection = first.latest_rejection.as_ref()?;
        let may_be_right = |other: &Attempt| {
            // Pairs with a line each are surely not the counts of later boards.
            let takes_pairs_for_counts =
                first.has_line_for_each_pair && other.cursor.reading == Reading::Counts;
            other.first_fault.is_none() && !takes_pairs_for_counts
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

    /// What is wrong with the whole output, now that all the boards have been added.
    pub fn finish(&mut self) -> Option<Fault> {
        for attempt in self.attempts.iter_mut().filter(|attempt| attempt.makes_sense) {
            if let Err(rejection) = attempt.cursor.finish(&mut self.numbers) {
                attempt.makes_sense = false;
                attempt.first_fault.get_or_insert(Fault {
                    rejection,
                    board_index: None,
                    too_few: None,
                });
            }
        }
        if self.attempts.iter().any(|attempt| attempt.first_fault.is_none()) {
            return None;
        }
        let believed = self.attempts.iter().position(|attempt| attempt.makes_sense).unwrap_or(0);
        self.attempts[believed].first_fault.take()
    }
}
