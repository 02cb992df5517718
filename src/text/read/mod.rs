//! Reads boards as judges write them and as people save and paste them.
//!
//! `docs/input.md` lists the forms, and how a doubtful line is decided.

mod ahead;
mod classify;
mod error;
mod form;
mod grid;
mod lines;
mod list;
mod opening;
mod rows;

use std::borrow::Borrow;
use std::fs::File;
use std::io::Read;
use std::str::FromStr;

use error::Cause;
pub use error::{ReadError, ReadErrorKind};
pub use lines::{TextLine, TextReader};
use opening::{Above, Reading};

use crate::board::{Board, Cell};
use crate::problem::{Batch, Layout, Rules};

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
    lines: TextReader<R>,
    rules: Rules,
    /// The beginning of the next board, if it has been looked at.
    opening: Option<Opening>,
    read: usize,
    /// The number of boards announced, by a count or by a closing 0.
    announced: Option<usize>,
    ended: bool,
}

enum Opening {
    Grid(Reading, TextLine),
    List(Cell, TextLine),
}

impl<R: Read> Boards<R> {
    /// Reads from `input`, which needs no buffer.
    pub fn new(input: R, rules: &Rules) -> Self {
        Self {
            lines: TextReader::new(input),
            rules: rules.clone(),
            opening: None,
            read: 0,
            announced: None,
            ended: false,
        }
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
        boards.lines.file = file;
        boards
    }

    /// Reads from a person at a terminal, who should not have to end the input.
    ///
    /// After each board `is_waiting` is asked whether more has been entered. If not, the board
    /// is given at once, and is the last unless the layout announces more.
    #[must_use]
    pub fn typed(mut self, is_waiting: fn() -> bool) -> Self {
        self.lines.is_waiting = Some(is_waiting);
        self
    }

    fn batch(&self) -> Batch {
        match self.rules.layout() {
            Layout::Grid { batch, .. } => batch,
            Layout::List(_) => Batch::UntilEnd,
        }
    }

    /// Returns the next board, and notes whether it is the last.
    fn board(&mut self) -> Result<Option<Board>, ReadError> {
        if self.opening.is_none() {
            self.opening = self.open(Above::Nothing)?;
        }
        let board = match self.opening.take() {
            Some(Opening::Grid(reading, line)) => {
                grid::read(&mut self.lines, &self.rules, &line, reading)?
            }
            Some(Opening::List(cell, line)) => {
                list::read(&mut self.lines, &self.rules, cell, line)?
            }
            None => {
                return match self.announced {
                    Some(expected) if self.read < expected => {
                        let (of, found) = ("board", self.read);
                        Err(self.lines.error_at_end(Cause::Missing { of, expected, found }))
                    }
                    None if self.read == 0 => Err(Cause::Empty.into()),
                    _ => Ok(None),
                };
            }
        };
        self.read += 1;
        if self.lines.is_paused()? {
            let is_owed =
                self.announced.map_or(self.batch() == Batch::UntilZero, |count| self.read < count);
            self.ended = !is_owed;
        } else {
            self.opening = self.open(Above::Board(board.columns()))?;
        }
        Ok(Some(board))
    }

    /// Finds the beginning of the next board, past titles, fences and the layout's own numbers.
    fn open(&mut self, mut above: Above) -> Result<Option<Opening>, ReadError> {
        let mut title: Option<TextLine> = None;
        loop {
            let is_complete = self.announced == Some(self.read);
            if is_complete && self.lines.is_paused()? {
                self.ended = true;
                return Ok(None);
            }
            let Some(line) = self.lines.next()? else {
                return title.map_or(Ok(None), |title| Err(title.error_at_start(Cause::OnlyText)));
            };
            if line.is_fence(&self.rules) {
                // It only sets the next board apart.
            } else if is_complete {
                return Err(line.error_at_start(Cause::PastTheEnd));
            } else if line.is_title(&self.rules) {
                title.get_or_insert(line);
            } else if let Some(count) = self.announcement(&line)? {
                (self.announced, title) = (Some(count), None);
            } else {
                return self.open_at(line, above).map(Some);
            }
            if above != Above::Nothing {
                above = Above::Break;
            }
        }
    }

    /// The number of boards, if `line` is the layout's opening count or its closing 0.
    fn announcement(&mut self, line: &TextLine) -> Result<Option<usize>, ReadError> {
        let number = line.size(&self.rules).filter(|_| !line.is_spaced());
        Ok(match (self.batch(), number) {
            (Batch::UntilZero, Some([0, _])) => Some(self.read),
            (Batch::CountFirst, Some([count, _])) if self.read == 0 && self.announced.is_none() => {
                // Above a row, it is the size of a board pasted without the count.
                let is_row = |next: &TextLine| {
                    next.is_all_cells(&self.rules) && next.size(&self.rules).is_none()
                };
                (!self.lines.peek()?.is_some_and(is_row)).then_some(count)
            }
            _ => None,
        })
    }

    fn open_at(&mut self, line: TextLine, above: Above) -> Result<Opening, ReadError> {
        Ok(match self.rules.layout() {
            Layout::Grid { .. } => {
                Opening::Grid(opening::decide(&mut self.lines, &self.rules, &line, above)?, line)
            }
            Layout::List(cell) => {
                if let Above::Board(_) = above {
                    list::check_opening(&mut self.lines, &line)?;
                }
                Opening::List(cell, line)
            }
        })
    }
}

impl<R: Read> Iterator for Boards<R> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let board = self.board().transpose();
        self.ended |= !matches!(board, Some(Ok(_)));
        board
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
