//! Decides whether a comment mark before some cells is really a mark.

use crate::formats::read::error::ReadError;
use crate::formats::read::paste::lex::Phrase;

/// In `#101` the mark may be an undeclared cell, unless the board's `other` line has it too.
pub fn check_marks(phrase: &Phrase, other: Option<&Phrase>) -> Result<(), ReadError> {
    let touches_cells = phrase.margin > 0 && phrase.tokens[0].start as usize == phrase.margin;
    let is_confirmed = other.is_some_and(|other| other.marks() == phrase.marks());
    if touches_cells && !is_confirmed { Err(phrase.error_at_marks()) } else { Ok(()) }
}
