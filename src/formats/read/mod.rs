//! From text to boards. There are three readers.
//!
//! 1. [`layouts`] reads what the judges write, with any blank space. It gives no notes.
//! 2. [`paste`] takes over where the first meets anything else. It guesses, and says what it read.
//! 3. `strict` only checks that an input is exactly what a judge could give.
//!
//! [`Boards`] runs the first two, one after the other.

mod ahead;
pub mod error;
mod grid;
mod layouts;
mod list;
mod parse;
mod paste;
mod pattern;
mod source;
pub mod strict;
pub mod text;

use std::borrow::Borrow;
use std::fmt;
use std::fs::File;
use std::io::Read;
use std::sync::Arc;

use error::ReadError;
use layouts::{LayoutReader, Next};
use paste::{Guess, PasteReader, Pasted};
use source::Source;

use super::problem::Rules;
use crate::board::Board;

/// The boards of one input, read as they are asked for. An error ends them.
///
/// A board is given only once the lines below it have been looked at,
/// so an extra row is an error of that board.
///
/// ```
/// use bishops::{Boards, Rules};
///
/// let text = "2\n1 1\n0 1\n\n1 3\n101\n";
/// let boards: Result<Vec<_>, _> = Boards::new(text.as_bytes(), &Rules::default()).collect();
/// assert_eq!(boards?[1].columns(), 3);
/// # Ok::<(), bishops::ReadError>(())
/// ```
pub struct Boards<R> {
    source: Source<R>,
    reader: Reader,
    /// How the last board was read, if that took the second reader.
    pub(crate) guess: Option<Guess>,
}

enum Reader {
    Layout(LayoutReader),
    Paste(Box<PasteReader>),
    Failed,
}

impl<R: Read> Boards<R> {
    /// Reads from `input`, which needs no buffer.
    pub fn new(input: R, rules: &Rules) -> Self {
        let reader = Reader::Layout(LayoutReader::default());
        Self { source: Source::new(input, rules), reader, guess: None }
    }

    /// The same as [`new`](Self::new), but a large board is read by two threads.
    ///
    /// `input` is a file, or passes on its bytes unchanged and unbuffered.
    pub fn from_file(input: R, rules: &Rules) -> Self
    where
        R: Borrow<File>,
    {
        Self::beside(input.borrow().try_clone().ok().map(Arc::new), input, rules)
    }

    /// The same, with the file that `input` reads.
    pub(crate) fn beside(file: Option<Arc<File>>, input: R, rules: &Rules) -> Self {
        let mut boards = Self::new(input, rules);
        boards.source.file = file;
        boards
    }

    /// Reads from a person at a terminal, who should not have to end the input.
    ///
    /// After each board `is_waiting` is asked whether more has been entered. If not, the board
    /// is given at once, and is the last unless the layout announces more.
    #[must_use]
    pub fn typed(mut self, is_waiting: fn() -> bool) -> Self {
        self.source.is_waiting = Some(is_waiting);
        self
    }

    /// How the last board was read, if it was not in a judge's layout. That is a guess, and a
    /// guess can be wrong, so show this sentence to the user.
    pub fn guess(&self) -> Option<String> {
        self.guess.as_ref().map(Guess::to_string)
    }

    fn read(&mut self) -> Result<Option<Board>, ReadError> {
        self.guess = None;
        if let Reader::Layout(reader) = &mut self.reader {
            match reader.read(&mut self.source)? {
                Next::Board(board) => return Ok(Some(board)),
                Next::End => return Ok(None),
                Next::HandOver(stop) => {
                    self.reader = Reader::Paste(PasteReader::new(&self.source.rules, stop)?.into());
                }
            }
        }
        let Reader::Paste(reader) = &mut self.reader else { return Ok(None) };
        let Some(Pasted { board, guess }) = reader.read(&mut self.source)? else { return Ok(None) };
        self.guess = Some(guess).filter(Guess::is_worth_telling);
        Ok(Some(board))
    }
}

impl<R: Read> Iterator for Boards<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = self.read();
        if board.is_err() {
            self.reader = Reader::Failed;
        }
        board.transpose()
    }
}

impl<R> fmt::Debug for Boards<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Boards").field("rules", &self.source.rules).finish_non_exhaustive()
    }
}
