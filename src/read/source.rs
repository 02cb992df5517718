//! What both readers share: the lines, the rules, and how many boards are due.

use std::io::Read;

use super::error::{Cause, ReadError};
use super::lines::TextLines;
use crate::problem::{Batch, Rules};

pub struct Source<R> {
    pub lines: TextLines<R>,
    pub rules: Rules,
    /// The boards that have begun.
    pub boards: usize,
    /// The number of boards, once a count or a closing 0 has told it.
    pub announced: Option<usize>,
}

impl<R: Read> Source<R> {
    pub fn new(input: R, rules: &Rules) -> Self {
        Self { lines: TextLines::new(input), rules: rules.clone(), boards: 0, announced: None }
    }

    /// Whether a lone number would be the count of boards.
    pub fn awaits_count(&self) -> bool {
        self.rules.batch() == Batch::Counted && self.boards == 0 && self.announced.is_none()
    }

    /// Whether all the boards that were announced have begun.
    pub fn is_complete(&self) -> bool {
        self.announced == Some(self.boards)
    }

    /// Whether the layout promises more, so that a typing person's pause is not the end.
    pub fn is_board_owed(&self) -> bool {
        match self.announced {
            Some(count) => self.boards < count,
            None => self.rules.batch() == Batch::UntilZero && !self.lines.has_ended(),
        }
    }

    /// Checks that the input may end here.
    pub fn check_end(&self) -> Result<(), ReadError> {
        match self.announced {
            Some(expected) if self.boards < expected => {
                let missing = Cause::Missing { of: "board", expected, found: self.boards };
                Err(self.lines.error_at_end(missing))
            }
            None if self.boards == 0 => Err(Cause::Empty.into()),
            _ => Ok(()),
        }
    }
}
