//! Decides whether the number after an answer's label is an answer.

use crate::formats::read::paste::lex::{Ahead, NeedMore, Phrase};

/// Whether the next phrase only numbers the sample. In `Output 1`, with all the `expected` answers
/// below it, the 1 is part of the label.
pub fn is_number_of_sample(
    label: &Phrase,
    ahead: Ahead,
    expected: usize,
) -> Result<bool, NeedMore> {
    let is_number = |position| Ok(ahead.data(position)?.is_some_and(|data| !data.is_spaced()));
    Ok(!label.text().contains([':', '='])
        && ahead.get(0)?.is_some_and(|next| next.is_beside(label))
        && is_number(1)?
        && is_number(expected)?
        && ahead.data(1 + expected)?.is_none())
}
