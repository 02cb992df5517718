//! Step 1, *lex*: from lines of text to phrases.
//!
//! `token` cuts a line into tokens, `labels` finds the words that belong to code or name a value,
//! and `split` groups what is left into phrases. Nothing here knows where a board begins or ends.

mod labels;
mod loose;
mod phrase;
mod split;
mod token;
pub mod words;

use std::collections::VecDeque;
use std::io::Read;

pub use phrase::{Enclosure, Gap, Phrase, Role};
use split::Splitter;
pub use token::{Kind, Label, Token};

use crate::problem::Rules;
use crate::read::error::ReadError;
use crate::read::lines::TextReader;

/// The phrases of an input, with room to look ahead.
pub struct Phrases<R> {
    pub reader: TextReader<R>,
    splitter: Splitter,
    ahead: VecDeque<Phrase>,
}

impl<R: Read> Phrases<R> {
    pub fn new(input: R, rules: &Rules) -> Self {
        let mut reader = TextReader::new(input);
        reader.cuts_long_lists = "[{,".chars().all(|mark| rules.cell(mark).is_none());
        Self { reader, splitter: Splitter::new(rules), ahead: VecDeque::new() }
    }

    pub fn next(&mut self) -> Result<Option<Phrase>, ReadError> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    pub fn next_if(
        &mut self,
        wanted: impl Fn(&Phrase) -> bool,
    ) -> Result<Option<Phrase>, ReadError> {
        if self.peek(0)?.is_some_and(wanted) { self.next() } else { Ok(None) }
    }

    /// The phrase that comes after `skipped` others.
    pub fn peek(&mut self, skipped: usize) -> Result<Option<&Phrase>, ReadError> {
        while self.ahead.len() <= skipped && self.read_line()? {}
        Ok(self.ahead.get(skipped))
    }

    /// Makes `phrase` the next one.
    pub fn put_back(&mut self, phrase: Phrase) {
        self.ahead.push_front(phrase);
    }

    /// Whether a person is typing, and asking for a phrase would mean waiting for them.
    pub fn is_paused(&mut self) -> Result<bool, ReadError> {
        self.is_paused_after(0)
    }

    /// The same for the phrase that comes after `skipped` others.
    pub fn is_paused_after(&mut self, skipped: usize) -> Result<bool, ReadError> {
        while self.ahead.len() <= skipped {
            if !self.splitter.is_in_list() && self.reader.is_paused()? {
                return Ok(true);
            } else if !self.read_line()? {
                break;
            }
        }
        Ok(false)
    }

    /// Whether the next line may be taken from `reader` directly, without losing anything.
    pub fn is_between_lines(&self) -> bool {
        self.ahead.is_empty() && !self.splitter.is_in_list()
    }

    /// Returns false at the end of the input.
    fn read_line(&mut self) -> Result<bool, ReadError> {
        match self.reader.next()? {
            Some(line) => self.splitter.split(line, &mut self.ahead),
            None => return self.splitter.finish().map(|()| false),
        }
        Ok(true)
    }
}
