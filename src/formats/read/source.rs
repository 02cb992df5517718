//! What the first two readers share: the input, the rules, and how many boards are due.

use std::fs::File;
use std::io::Read;
use std::sync::Arc;

use super::error::{Cause, ReadError};
use super::text::TextLines;
use crate::formats::problem::{Batch, Rules, is_blank};

pub struct Source<R> {
    pub lines: TextLines<R>,
    /// The file that `lines` reads, if there is one.
    pub file: Option<Arc<File>>,
    /// If a person is typing: a function that tells whether they have entered more.
    pub is_waiting: Option<fn() -> bool>,
    pub rules: Rules,
    /// The number of boards that have begun.
    pub boards: usize,
    /// The number of boards in all, once a count or a closing 0 has told it.
    pub announced: Option<usize>,
}

/// What to do if a person is typing, and has not entered the next line yet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnPause {
    Wait,
    /// Act as if the input ended here, so that they get their answer.
    Stop,
}

impl OnPause {
    pub fn stop_if(input_may_end_here: bool) -> Self {
        if input_may_end_here { Self::Stop } else { Self::Wait }
    }
}

impl<R: Read> Source<R> {
    pub fn new(input: R, rules: &Rules) -> Self {
        let lines = TextLines::new(input);
        Self {
            lines,
            file: None,
            is_waiting: None,
            rules: rules.clone(),
            boards: 0,
            announced: None,
        }
    }

    /// Takes blank lines, and tells whether another line follows.
    pub fn skip_blank_lines(&mut self, on_pause: OnPause) -> Result<bool, ReadError> {
        while !self.stops_here(on_pause)? {
            match self.lines.peek()? {
                Some(text) if text.chars().all(is_blank) => {
                    let length = text.len();
                    self.lines.take(length);
                }
                _ => return Ok(self.lines.buffered() > 0),
            }
        }
        Ok(false)
    }

    /// Whether a typing person has paused, and we should not wait for them.
    pub fn stops_here(&mut self, on_pause: OnPause) -> Result<bool, ReadError> {
        let (OnPause::Stop, Some(is_waiting)) = (on_pause, self.is_waiting) else {
            return Ok(false);
        };
        let has_more =
            |lines: &TextLines<R>| lines.buffered() > 0 || lines.has_ended() || is_waiting();
        // The LF of a CRLF is not a new line.
        if self.lines.is_after_cr() && has_more(&self.lines) {
            self.lines.finish_line_end()?;
        }
        Ok(!has_more(&self.lines))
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
