//! Follows an output in one reading, and keeps what is first wrong with it.

use std::io::Read;

use super::cursor::Cursor;
use super::numbers::Numbers;
use super::rejection::Rejection;
use crate::board::{Board, Square};
use crate::solver::Solution;

/// A larger board is not kept for a report. Every judge's boards are smaller.
const MOST_CELLS_KEPT: usize = 1_000_000;

/// The first rejection of an output, with what a report adds to it.
pub struct FirstRejection {
    pub rejection: Rejection,
    /// The index of the board whose answer it is in. `None` if it follows the last answer.
    pub board_index: Option<usize>,
    pub too_few: Option<TooFew>,
}

/// Pieces that are legal, but not the most that fit on their board.
pub struct TooFew {
    pub board: Board,
    pub placement: Vec<Square>,
}

/// The output in one reading.
pub struct Attempt {
    pub cursor: Cursor,
    pub first_rejection: Option<FirstRejection>,
    /// Whether every answer so far has the shape that this reading expects.
    pub makes_sense: bool,
    /// What is wrong with the latest answer.
    pub latest_rejection: Option<Rejection>,
    /// Whether the latest answer has a line for its count, and one for each pair.
    pub has_line_for_each_pair: bool,
}

impl Attempt {
    pub fn new(cursor: Cursor) -> Self {
        Self {
            cursor,
            first_rejection: None,
            makes_sense: true,
            latest_rejection: None,
            has_line_for_each_pair: false,
        }
    }

    /// Reads the answer for the board with this `index`.
    pub fn read(&mut self, numbers: &mut Numbers<impl Read>, solution: &Solution, index: usize) {
        let answer = self.cursor.read(numbers, solution);
        self.makes_sense &= answer.is_ok();
        self.has_line_for_each_pair =
            answer.as_ref().is_ok_and(|answer| answer.has_line_for_each_pair);
        self.latest_rejection = match &answer {
            Ok(answer) => answer.check(solution).err(),
            Err(unreadable) => Some(unreadable.clone()),
        };
        if self.first_rejection.is_none()
            && let Some(rejection) = self.latest_rejection.clone()
        {
            let is_kept = solution.board.size().area() <= MOST_CELLS_KEPT;
            let placement =
                answer.ok().filter(|_| is_kept).and_then(|answer| answer.too_few(solution));
            let too_few =
                placement.map(|placement| TooFew { board: solution.board.clone(), placement });
            self.first_rejection =
                Some(FirstRejection { rejection, board_index: Some(index), too_few });
        }
    }

    /// Checks that nothing follows the last answer.
    pub fn finish(&mut self, numbers: &mut Numbers<impl Read>) {
        if self.makes_sense
            && let Err(rejection) = self.cursor.finish(numbers)
        {
            self.makes_sense = false;
            let after_the_end = FirstRejection { rejection, board_index: None, too_few: None };
            self.first_rejection.get_or_insert(after_the_end);
        }
    }
}
