//! The answers that blogs and judges show below their boards.

use std::io::Read;

use crate::read::error::{Cause, ReadError};
use crate::read::paste::lex::{Ahead, NeedMore, Phrase, Phrases, Role};

/// Reads a label and the numbers after it: one for each of the `expected` boards above.
pub fn read(phrases: &mut Phrases<impl Read>, expected: usize) -> Result<Vec<usize>, ReadError> {
    let Some(label) = phrases.next()? else { return Ok(Vec::new()) };
    if phrases.look(true, |ahead| is_numbered(&label, ahead, expected))? {
        phrases.next()?;
    }
    let mut answers = Vec::new();
    while answers.len() < expected {
        let is_part = |next: &Phrase| {
            next.is_data() || next.role == Role::Fence || next.role == Role::Comment
        };
        let Some(phrase) = phrases.next_if(is_part)? else {
            return Err(label.error_at_start(Cause::Answers { expected }));
        };
        for &token in phrase.tokens.iter().filter(|_| phrase.is_data()) {
            let error = |cause| phrase.error(token.start as usize, cause);
            if answers.len() == expected {
                return Err(error(Cause::Answers { expected }));
            }
            answers.push(phrase.number(token).ok_or_else(|| error(Cause::Answers { expected }))?);
        }
    }
    Ok(answers)
}

/// In `Output 1`, with all the answers below it, the 1 is part of the label.
fn is_numbered(label: &Phrase, ahead: Ahead, expected: usize) -> Result<bool, NeedMore> {
    let is_number = |position| Ok(ahead.data(position)?.is_some_and(|data| !data.is_spaced()));
    Ok(!label.text().contains([':', '='])
        && ahead.get(0)?.is_some_and(|next| next.is_beside(label))
        && is_number(1)?
        && is_number(expected)?
        && ahead.data(1 + expected)?.is_none())
}
