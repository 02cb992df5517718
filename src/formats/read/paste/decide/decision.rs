//! What the rules in `forms` are told, and what they can answer.

use super::table::Frame;
use crate::board::Size;
use crate::formats::problem::Rules;
use crate::formats::read::error::Cause;
use crate::formats::read::paste::lex::Phrase;

/// What the data is that stands where a board may begin.
pub enum Form {
    Board(Body),
    /// A labelled number that says nothing about the board: `Case: 2`.
    Title,
    /// The judge's count of boards.
    Count(usize),
    /// The 0 after the judge's last board.
    Closing,
    /// A judge's whole input on one line, cut into its boards and numbers.
    Collapsed(Vec<Phrase>),
    Refused(Cause),
}

/// How a board is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    /// A size, with the cells below it.
    SizeAbove(Size),
    OneLine(OneLine),
    /// Rows with no size.
    Rows(Frame),
    /// A list of coordinates.
    List,
}

/// A whole board in one phrase: perhaps its size, and then its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OneLine {
    pub size: Size,
    /// The position of the first token that has cells.
    pub first_cell: usize,
}

/// What came before.
pub struct Context<'a> {
    pub rules: &'a Rules,
    pub is_first_board: bool,
    /// Whether a lone number would be the count of boards.
    pub awaits_count: bool,
    /// The width of the board above, if nothing sets it apart from this data.
    pub touches: Option<usize>,
    /// The words right above.
    pub remark: Option<&'a Phrase>,
}
