//! The second reader: boards as people paste them. Everything that guesses is in this folder.
//!
//! It may skip words, but nothing that could be a row. No rules can make every guess right, so each
//! board comes with a [`Guess`] that says what was read. Files that a release has read must keep their
//! meaning, so it gets no new forms.
//!
//! There are three steps:
//!
//! 1. `lex/` turns lines into phrases.
//! 2. `decide/` says what the next phrases are. It only looks, and changes nothing.
//! 3. `build/` makes the board, and finds the errors in it.
//!
//! `between` takes all that stands between two boards. These are the words of this folder:
//!
//! | word | meaning | example |
//! | --- | --- | --- |
//! | token | the smallest piece of a line | `101`, `[`, `Input` |
//! | phrase | one thing that the input says; mostly a whole line | a size, a row, a title |
//! | data | a phrase that must become part of a size, a board or an answer | `1 0 1` |
//! | remark | a phrase of words, which may be skipped | `Sample input 1` |
//! | label | a remark that names what follows it | `N =`, `Output:` |
//! | heading | a remark that announces a board | `Case 2` |
//! | fence | a border that no board crosses | `~~~`, the last `]` of a list |
//! | marks | comment markers at the start of a line | the `//` of `// 1 0 1` |
//! | gap | what stands between two tokens, or the empty lines between two phrases | `, ` |
//! | enclosure | the brackets around some data | `[1, 0]` |
//! | frame | a table's header row and index column | `A B C` |
//! | form | what the first data of a board turns out to be | a size, a count of boards |
//! | opening | that data, with its form and the remarks above it | |
//! | look | the size and spacing of some rows; a remark beside them must not have it too | |
//! | doubt | a second way to read the same text, for which we refuse it | |

mod between;
mod build;
mod decide;
mod guess;
mod lex;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::io::Read;

use between::{Above, Answers};
use decide::Opening;
pub use guess::{Guess, Pasted};
use lex::{Phrases, Queue};

use super::error::ReadError;
use super::layouts::{Stop, Unfinished};
use super::source::Source;
use crate::board::Size;
use crate::formats::problem::Rules;

pub struct PasteReader {
    queue: Queue,
    /// The board that the first reader handed over.
    unfinished: Option<Unfinished>,
    /// Where the next board begins, if we have looked that far.
    next: Option<Opening>,
    /// Boards that are read, but not given yet.
    ready: VecDeque<Pasted>,
    answers: Answers,
    has_ended: bool,
}

impl PasteReader {
    pub fn new(rules: &Rules, stop: Stop) -> Result<Self, ReadError> {
        Ok(Self {
            queue: Queue::new(rules, stop.line)?,
            unfinished: stop.board,
            next: None,
            ready: VecDeque::new(),
            answers: Answers::default(),
            has_ended: false,
        })
    }

    pub fn read(&mut self, source: &mut Source<impl Read>) -> Result<Option<Pasted>, ReadError> {
        if self.ready.is_empty() && !self.has_ended {
            self.read_boards(source)?;
            self.has_ended = self.next.is_none() && !source.is_board_owed();
        }
        Ok(self.ready.pop_front())
    }

    /// Reads the next board into `ready`. If the board below could be more rows of that one, it is
    /// read too, because only its size can settle that.
    fn read_boards(&mut self, source: &mut Source<impl Read>) -> Result<(), ReadError> {
        let phrases = &mut Phrases { queue: &mut self.queue, source };
        if self.next.is_none() && self.unfinished.is_none() {
            self.next = between::find(phrases, None, &mut self.answers)?.next;
        }
        let mut condition = None;
        loop {
            let opening = self.next.take();
            let Pasted { board, mut guess } = match (&opening, self.unfinished.take()) {
                (Some(opening), _) => build::read(phrases, opening)?,
                (None, Some(unfinished)) => build::finish(phrases, unfinished)?,
                (None, None) => return Ok(()),
            };
            guess.skipped = phrases.take_skipped_lines();

            let above = Above { columns: board.columns(), look: guess.look };
            let below = between::find(phrases, Some(above), &mut self.answers)?;
            self.next = below.next;
            guess.answers = below.answers;
            if self.next.is_none() {
                guess.skipped.extend(phrases.take_skipped_lines());
            }
            if was_size_taken_for_count(phrases.source, &guess) {
                phrases.source.announced = Some(1);
                guess.look = None;
            }

            condition = match (&opening, guess.look) {
                (Some(opening), Some(look)) => {
                    opening.check_is_apart(look.size, condition, self.next.as_ref())?
                }
                _ => None,
            };
            self.ready.push_back(Pasted { board, guess });
            if condition.is_none() {
                return Ok(());
            }
        }
    }
}

/// `3` above a lone 3×3 board was read as a count of three boards, but is the board's size.
fn was_size_taken_for_count(source: &Source<impl Read>, guess: &Guess) -> bool {
    let is_alone = source.boards == 1 && source.lines.has_ended();
    is_alone && guess.look.is_some() && source.announced.map(Size::square) == Some(guess.size)
}
