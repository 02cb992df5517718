//! Reads the answers that blogs and judges show below their boards.

use std::io::Read;

use crate::formats::read::error::{Cause, ReadError};
use crate::formats::read::paste::decide::is_number_of_sample;
use crate::formats::read::paste::lex::{Phrase, Phrases, Role};
use crate::formats::read::source::OnPause;

/// Reads a label and the numbers after it: one for each of the `expected` boards above.
pub fn read(phrases: &mut Phrases<impl Read>, expected: usize) -> Result<Vec<usize>, ReadError> {
    let Some(label) = phrases.next()? else { return Ok(Vec::new()) };
    if phrases.look(OnPause::Stop, |ahead| is_number_of_sample(&label, ahead, expected))? {
        phrases.next()?;
    }
    let is_part = |next: &Phrase| matches!(next.role, Role::Data | Role::Fence | Role::Comment);
    let mut answers = Vec::new();
    while answers.len() < expected {
        let Some(phrase) = phrases.next_if(is_part)? else {
            return Err(label.error_at_start(Cause::Answers { expected }));
        };
        if !phrase.is_data() {
            continue;
        }
        for &token in &phrase.tokens {
            match phrase.number(token) {
                Some(answer) if answers.len() < expected => answers.push(answer),
                _ => return Err(phrase.error(token.start as usize, Cause::Answers { expected })),
            }
        }
    }
    Ok(answers)
}
