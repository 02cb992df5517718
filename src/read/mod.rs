//! Reads boards as judges write them and as people save and paste them.
//!
//! There are three steps. `lex/` turns lines into phrases. `forms` fits each form of board to the
//! first phrases, and decides. `grid` or `list` then reads the board. One rule holds throughout:
//! words may be passed over, but something that could be a row's cells never is (see `notes`).

mod ahead;
pub mod error;
pub mod lines;
mod paste;
mod pattern;
mod regular;

use std::borrow::Borrow;
use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::str::FromStr;

use paste::lex::Phrases;
use paste::notes::Look;
use paste::start::{Above, Start, Starts};
use paste::{grid, list};

use crate::board::Board;
use crate::problem::{Layout, Rules};
use error::{Cause, Doubt, ReadError};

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
    starts: Starts<R>,
    /// Where the next board begins, if that has been looked at.
    next: Option<Start>,
    /// Boards that are read, but not given yet.
    ready: VecDeque<Board>,
    has_ended: bool,
}

impl<R: Read> Boards<R> {
    /// Reads from `input`, which needs no buffer.
    pub fn new(input: R, rules: &Rules) -> Self {
        let starts = Starts::new(Phrases::new(input, rules), rules);
        Self { starts, next: None, ready: VecDeque::new(), has_ended: false }
    }

    /// The same as [`new`](Self::new), but a large board is read by two threads.
    ///
    /// `input` is a file, or passes on its bytes unchanged and unbuffered.
    pub fn from_file(input: R, rules: &Rules) -> Self
    where
        R: Borrow<File>,
    {
        let file = input.borrow().try_clone().ok();
        let mut boards = Self::new(input, rules);
        boards.starts.phrases.reader.file = file;
        boards
    }

    /// Reads from a person at a terminal, who should not have to end the input.
    ///
    /// After each board `is_waiting` is asked whether more has been entered. If not, the board
    /// is given at once, and is the last unless the layout announces more.
    #[must_use]
    pub fn typed(mut self, is_waiting: fn() -> bool) -> Self {
        self.starts.phrases.reader.is_waiting = Some(is_waiting);
        self
    }

    /// The answers that were pasted below the last boards given, one for each.
    pub(crate) fn take_pasted_answers(&mut self) -> Vec<usize> {
        if self.ready.is_empty() { std::mem::take(&mut self.starts.answers) } else { Vec::new() }
    }

    /// Reads the next board into `ready`, and with it any that could be its lower rows.
    fn read_boards(&mut self) -> Result<(), ReadError> {
        if self.next.is_none() {
            self.next = self.starts.find(Above::Nothing)?;
        }
        let mut must_be_square = false;
        while let Some(start) = self.next.take() {
            let (board, look) = self.read_board(&start)?;
            self.next = self.starts.find(Above::Board { columns: board.columns(), look })?;
            let is_square = look.is_some_and(|look| look.size.is_square());
            self.ready.push_back(board);

            // Words between rows of one width may begin a new board, or be a note inside one.
            let below = self.next.as_ref().filter(|next| next.could_continue(look));
            let doubtful = below.filter(|below| !below.is_headed_like(&start));
            // A heading alone decides only if both parts are then square.
            let is_sure = (is_square || !must_be_square)
                && doubtful.is_none_or(|below| is_square && below.has_heading());
            if !is_sure {
                let divider = doubtful.unwrap_or(&start);
                let place = divider.notes.first().unwrap_or(&divider.first);
                return Err(place.error_at_start(Cause::Ambiguous(Doubt::NoteOrTitle)));
            } else if doubtful.is_none() {
                break;
            }
            must_be_square = true;
        }
        self.has_ended = self.next.is_none() && !self.starts.is_board_owed();
        Ok(())
    }

    fn read_board(&mut self, start: &Start) -> Result<(Board, Option<Look>), ReadError> {
        let Starts { phrases, rules, .. } = &mut self.starts;
        match rules.layout() {
            Layout::Grid { .. } => {
                grid::read(phrases, rules, start.first.clone(), start.form, &start.notes)
            }
            Layout::List(list) => Ok((list::read(phrases, rules, list, &start.first)?, None)),
        }
    }
}

impl<R: Read> Iterator for Boards<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_ended {
            if let Err(error) = self.read_boards() {
                self.ready.clear();
                self.has_ended = true;
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

/// Reads exactly one board, with `1` for an open cell, `0` for a hole and `#` for a wall.
///
/// ```
/// let board: bishops::Board = "1 0 #\n1 1 1".parse()?;
/// assert_eq!(board.to_string(), "2 3\n1 0 #\n1 1 1\n");
/// # Ok::<(), bishops::ReadError>(())
/// ```
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut boards = Boards::new(text.as_bytes(), &Rules::of_any_board());
        let board = boards.next().ok_or(Cause::Empty)??;
        match boards.next().transpose()? {
            None => Ok(board),
            Some(_) => Err(Cause::Several.into()),
        }
    }
}
