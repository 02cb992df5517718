//! Whether the words between two boards with no size really set them apart.

use std::collections::HashSet;

use super::decision::Body;
use crate::board::Size;
use crate::formats::read::error::{Cause, ReadError};
use crate::formats::read::paste::lex::{Kind, Phrase, words};

/// How a board begins.
pub struct Opening {
    pub first: Phrase,
    pub body: Body,
    /// The words right above it.
    pub remarks: Vec<Phrase>,
    /// Whether a fence or an answer stands between it and the board above.
    pub is_fenced_off: bool,
}

/// What a board's size must be, for the words above it to be its title.
#[derive(Clone, Copy)]
pub enum Condition {
    Square,
    /// With as many rows as the table above, it could be more columns of that.
    RowsOtherThan(usize),
}

impl Opening {
    /// Checks that the board which began here is apart from those above and below. It has no size
    /// line, and turned out to have this `size`. The board above may have set a `condition` on that.
    ///
    /// Returns the condition that the `next` board must meet.
    pub fn check_is_apart(
        &self,
        size: Size,
        condition: Option<Condition>,
        next: Option<&Self>,
    ) -> Result<Option<Condition>, ReadError> {
        match condition {
            Some(Condition::Square) if !size.is_square() => return Err(self.doubt(REMARK_OR_TITLE)),
            Some(Condition::RowsOtherThan(rows)) if rows == size.rows => {
                return Err(self.doubt("more columns of one table, or another board"));
            }
            _ => {}
        }
        let Some(next) = next.filter(|next| next.has_no_size() && !next.is_fenced_off) else {
            return Ok(None);
        };
        let is_headed = next.has_heading_above();
        let has_other_width = size.columns != next.first.width();
        if size.rows == 1 && !is_headed && !next.remarks.is_empty() {
            // `board[0] = 1 0 1` above `board[1] = 0 1 1`.
            Err(next.doubt("the next row of one board, or another board"))
        } else if !is_headed && self.has_other_columns_than(next) {
            Ok(Some(Condition::RowsOtherThan(size.rows)))
        } else if has_other_width || (self.has_heading() && next.has_heading()) {
            Ok(None)
        } else if is_headed && size.is_square() {
            // Only the second board has a heading. Two squares leave no doubt all the same.
            Ok(Some(Condition::Square))
        } else {
            Err(next.doubt(REMARK_OR_TITLE))
        }
    }

    fn has_no_size(&self) -> bool {
        match self.body {
            Body::Rows(_) => true,
            // `1 0` may be a row as well.
            Body::OneLine(..) => self.first.is_row(),
            Body::SizeAbove(_) | Body::List => false,
        }
    }

    /// Whether both are tables, and the words above them have no name in common.
    fn has_other_columns_than(&self, other: &Self) -> bool {
        let (Some(ours), Some(theirs)) = (self.names(), other.names()) else { return false };
        ours.is_disjoint(&theirs)
    }

    /// The words of its header, if it is a table.
    fn names(&self) -> Option<HashSet<&str>> {
        let is_table =
            matches!(self.body, Body::Rows(frame) if frame.has_index || frame.header.is_some());
        let header = self.remarks.last().filter(|_| is_table)?;
        let words = header.tokens.iter().filter(|token| token.kind == Kind::Word);
        Some(words.map(|&word| header.text_of(word)).collect())
    }

    /// Whether words such as `Case 2` or `board =` announce it.
    fn has_heading(&self) -> bool {
        self.remarks.iter().any(|remark| words::is_heading(remark.text()))
    }

    /// The same, on a line of their own.
    fn has_heading_above(&self) -> bool {
        let is_above = |remark: &Phrase| remark.line.number != self.first.line.number;
        self.remarks.iter().any(|remark| is_above(remark) && words::is_heading(remark.text()))
    }

    fn doubt(&self, readings: &'static str) -> ReadError {
        self.remarks.first().unwrap_or(&self.first).error_at_start(Cause::AmbiguousSize(readings))
    }
}

const REMARK_OR_TITLE: &str = "a remark inside one board, or the title of another board";
