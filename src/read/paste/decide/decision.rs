//! What a decision is told, and what it can come to.

use super::table::Frame;
use crate::board::Size;
use crate::problem::Rules;
use crate::read::error::Cause;
use crate::read::paste::lex::Phrase;

pub enum Form {
    Board(Body),
    /// A labelled number that says nothing about the board: `Case: 2`.
    Title,
    /// The judge's count of boards, and its closing 0.
    Count(usize),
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
    /// A whole board, whose cells begin at this token.
    OneLine(Size, usize),
    /// Rows with no size.
    Rows(Frame),
    List,
}

/// What came before.
pub struct Context<'a> {
    pub rules: &'a Rules,
    pub is_first_board: bool,
    pub awaits_count: bool,
    /// The width of the board above, if nothing sets it apart from this data.
    pub touches: Option<usize>,
    /// The words right above.
    pub remark: Option<&'a Phrase>,
}
