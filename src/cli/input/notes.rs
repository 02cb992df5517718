//! The notes on boards that were read by guessing. The first few get one each, and the others
//! share one at the end.

use std::fmt::Display;

use crate::board::counted;
use crate::cli::messages::note;

/// The guesses of one input that are told one by one.
const MOST_NOTES: usize = 4;

/// Tells each note on stderr, after `prefix`.
pub fn tell(prefix: &str) -> impl FnMut(String) {
    move |guess| note(format_args!("note: {prefix}{guess}"))
}

pub struct Notes<'a> {
    tell: Box<dyn FnMut(String) + 'a>,
    guesses: usize,
    first_untold_line: Option<u64>,
}

impl<'a> Notes<'a> {
    pub fn new(tell: impl FnMut(String) + 'a) -> Self {
        Self { tell: Box::new(tell), guesses: 0, first_untold_line: None }
    }

    /// Notes the guess about a board that begins on this `line`.
    pub fn add(&mut self, guess: impl Display, line: u64) {
        self.guesses += 1;
        if self.guesses <= MOST_NOTES {
            (self.tell)(guess.to_string());
        } else {
            self.first_untold_line.get_or_insert(line);
        }
    }
    /// Tells of the guesses that got no note of their own.
    pub fn finish(&mut self) {
        if let Some(line) = self.first_untold_line.take() {
            let untold = counted(self.guesses - MOST_NOTES, "more board");
            (self.tell)(format!(
                "read {untold} by guessing, with no note; the first is at line {line}"
            ));
        }
    }
}
