//! The judge's limits on counts.

use std::ops::RangeInclusive;

use super::layout::Batch;
use super::rules::Rules;
use crate::board::{Board, Cell};

impl Rules {
    /// Past the judge's largest side, its limits on counts do not hold either.
    fn is_within_judge(&self, side: usize) -> bool {
        side <= self.largest_side()
    }

    /// How many boards one input may have, if its sides go up to `side`.
    pub(crate) fn boards_allowed(&self, side: usize) -> RangeInclusive<usize> {
        let has_limited_count = self.batch() == Batch::Counted && self.is_within_judge(side);
        let is_limited =
            self.batch() == Batch::Single || self.boards.is_some() || has_limited_count;
        let most = if is_limited { self.most_boards() } else { usize::MAX };
        1..=most
    }

    /// The most boards that one generated input has.
    pub(crate) fn most_boards(&self) -> usize {
        if self.batch() == Batch::Single {
            1
        } else {
            self.boards.unwrap_or(self.problem.most_boards)
        }
    }

    /// How many cells a list may have, if its board's sides go up to `side`.
    pub(crate) fn listed_allowed(&self, side: usize) -> RangeInclusive<usize> {
        if self.is_within_judge(side) {
            self.problem.fewest_listed..=self.problem.most_listed
        } else {
            0..=usize::MAX
        }
    }

    /// Whether a board keeps the judge's limits on listed cells.
    pub(crate) fn is_within_limits(&self, board: &Board) -> bool {
        self.is_within_limits_after_closing(board, 0)
    }

    /// Whether it would keep them if this many of its open cells were `closed`.
    pub(crate) fn is_within_limits_after_closing(&self, board: &Board, closed: usize) -> bool {
        let Some(list) = self.list() else { return true };
        let open = board.open_squares().count().saturating_sub(closed);
        let listed = if list.listed == Cell::Open { open } else { board.size().area() - open };
        self.listed_allowed(board.size().longest_side()).contains(&listed)
    }
}
