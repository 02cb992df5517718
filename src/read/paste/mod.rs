//! The second reader: boards as people paste them. Everything that guesses is in this folder.
//!
//! There are three steps. `lex/` turns lines into phrases. `decide/` says what the next phrases
//! are, by pure functions. `build/` then makes the board. Words may be passed over, but nothing
//! that could be a row. No rules can make every guess right, so each board comes with a [`Guess`].

mod between;
mod build;
mod decide;
mod guess;
mod lex;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::Read;

use between::{Above, Opening};
pub use guess::Guess;
use lex::{Lexed, Phrases};

use super::error::ReadError;
use super::layouts::{Stop, Unfinished};
use super::source::Source;
use crate::board::{Board, Size};
use crate::problem::Rules;

pub struct PasteReader {
    lexed: Lexed,
    /// The board that the first reader handed over, with its first and last line.
    unfinished: Option<(Unfinished, [u64; 2])>,
    /// Where the next board begins, if that has been looked at.
    next: Option<Opening>,
    /// Boards that are read, but not given yet.
    ready: VecDeque<(Board, Option<Guess>)>,
    answers: between::Answers,
    has_ended: bool,
}

impl PasteReader {
    pub fn new(rules: &Rules, Stop { board, line }: Stop) -> Result<Self, ReadError> {
        Ok(Self {
            lexed: Lexed::new(rules, line)?,
            unfinished: board,
            next: None,
            ready: VecDeque::new(),
            answers: between::Answers::default(),
            has_ended: false,
        })
    }

    /// The next board, and how it was read unless it is all in the judge's layout.
    pub fn read(
        &mut self,
        source: &mut Source<impl Read>,
    ) -> Result<Option<(Board, Option<Guess>)>, ReadError> {
        if self.ready.is_empty() && !self.has_ended {
            self.read_boards(source)?;
            self.has_ended = self.next.is_none() && !source.is_board_owed();
        }
        Ok(self.ready.pop_front())
    }

    /// Reads the next board into `ready`, and with it any that could be more of it.
    fn read_boards(&mut self, source: &mut Source<impl Read>) -> Result<(), ReadError> {
        let phrases = &mut Phrases { lexed: &mut self.lexed, source };
        if self.next.is_none() && self.unfinished.is_none() {
            self.next = between::find(phrases, None, &mut self.answers)?.next;
        }
        let mut condition = None;
        loop {
            let opening = self.next.take();
            let (board, mut guess) = match (&opening, self.unfinished.take()) {
                (Some(opening), _) => build::read(phrases, opening)?,
                (None, Some((board, lines))) => build::finish(phrases, board, lines)?,
                (None, None) => return Ok(()),
            };
            guess.passed = phrases.take_passed();
            let above = Above { columns: board.columns(), look: guess.look };
            let below = between::find(phrases, Some(above), &mut self.answers)?;
            (self.next, guess.answers) = (below.next, below.answers);
            if self.next.is_none() {
                guess.passed.extend(phrases.take_passed());
            }
            // `3` above a lone 3×3 board with no size was taken for the count, but is the size.
            let source = &mut *phrases.source;
            let is_alone = source.boards == 1 && guess.look.is_some() && source.lines.has_ended();
            if is_alone && source.announced.map(Size::square) == Some(board.size()) {
                (source.announced, guess.look) = (Some(1), None);
            }
            condition = match (&opening, guess.look) {
                (Some(opening), Some(look)) => {
                    opening.check_is_apart(look, condition, self.next.as_ref())?
                }
                _ => None,
            };
            self.ready.push_back((board, Some(guess).filter(Guess::has_news)));
            if condition.is_none() {
                return Ok(());
            }
        }
    }
}
