//! The answers that blogs and judges show below their boards.

use std::io::Read;

use super::lex::{Phrase, Phrases, Role};
use crate::read::error::{Cause, ReadError};

/// Reads the numbers after `label`: one for each of the `expected` boards above it.
pub fn read(
    phrases: &mut Phrases<impl Read>,
    label: &Phrase,
    expected: usize,
) -> Result<Vec<usize>, ReadError> {
    // In `Output 1`, with all the answers below it, the 1 is part of the label.
    let has_colon = label.text().contains([':', '=']);
    let is_beside = |next: &Phrase| {
        next.is_data() && next.line.number == label.line.number && !next.is_spaced()
    };
    if !has_colon && phrases.peek(0)?.is_some_and(is_beside) && !phrases.is_paused_after(1)? {
        let is_number = |below: &Phrase| below.is_data() && !below.is_spaced();
        let is_numbered = phrases.peek(1)?.is_some_and(is_number)
            && phrases.peek(1 + expected)?.is_none_or(|after| !after.is_data());
        if is_numbered && phrases.peek(expected)?.is_some_and(is_number) {
            phrases.next()?;
        }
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
