//! The first reader: the judges' layouts. A board is a size, then rows or pairs. A count may stand
//! before the boards, or a 0 after them. Any blank space is allowed, and nothing else.
//!
//! At a line that it does not expect, this reader stops for good and hands over to the second one.
//! It need not know what is wrong. For each board it takes three steps, and any may hand over:
//!
//! | step | hands over at | what the second reader gets |
//! | --- | --- | --- |
//! | 1. find the size | `Example 1` | no board |
//! | 2. read the rows or pairs | a third row `1, 0, 1` | the board, with its first two rows |
//! | 3. look below the board | a fourth row of a 3×3 board | the whole board, not yet given out |
//!
//! Step 3 is also step 1 of the next board, so a size that it finds is kept in `next`.

use std::io::Read;
use std::ops::Range;

use super::error::{ReadError, check_size};
use super::grid::{self, Grid};
use super::list::{self, Listed};
use super::source::{OnPause, Source};
use super::text::{LineRange, TextLine, words};
use crate::board::{Board, Size};
use crate::formats::problem::{Rules, is_blank};

#[derive(Default)]
pub struct LayoutReader {
    /// The first line of the next board, if it has been taken.
    next: Option<FirstLine>,
    has_ended: bool,
}

/// What this reader found.
pub enum Next {
    Board(Board),
    End,
    HandOver(Stop),
}

/// Where this reader stopped.
pub struct Stop {
    /// The board that it was in, or right below.
    pub board: Option<Unfinished>,
    /// A line that it has taken, but not used.
    pub line: Option<TextLine>,
}

/// A board that may lack some rows or pairs, and the lines that it has so far.
pub struct Unfinished {
    pub cells: Cells,
    pub lines: LineRange,
}

pub enum Cells {
    Grid(Grid),
    List(Listed),
}

struct FirstLine {
    line: TextLine,
    /// `None` for a list, whose size may be spread over lines.
    size: Option<Size>,
}

/// Why we are looking for a board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// We have been asked for a board, so we wait for one.
    BoardWanted,
    /// We only look at what stands below the board that we have just read.
    BelowBoard,
}

/// What stands where a board may begin.
enum Beginning {
    Board(FirstLine),
    Nothing,
    /// It has the line, if that was taken already.
    Unexpected(Option<TextLine>),
}

impl LayoutReader {
    pub fn read(&mut self, source: &mut Source<impl Read>) -> Result<Next, ReadError> {
        let beginning = match self.next.take() {
            Some(first) => Beginning::Board(first),
            None if self.has_ended => return Ok(Next::End),
            None => find_board(source, Purpose::BoardWanted)?,
        };
        match beginning {
            Beginning::Board(first) => self.read_board(source, &first),
            Beginning::Unexpected(line) => Ok(Next::HandOver(Stop { board: None, line })),
            Beginning::Nothing => {
                self.has_ended = true;
                source.check_end()?;
                Ok(Next::End)
            }
        }
    }

    fn read_board(
        &mut self,
        source: &mut Source<impl Read>,
        first: &FirstLine,
    ) -> Result<Next, ReadError> {
        let cells = match first.size {
            Some(size) => Cells::Grid(read_grid(source, &first.line, size)?),
            None => Cells::List(read_list(source, &first.line)?),
        };
        let lines = LineRange { first: first.line.number, last: source.lines.taken() };
        // What stands below may be an extra row, so we look at it before we give the board.
        let below = if cells.are_whole() {
            find_board(source, Purpose::BelowBoard)?
        } else {
            Beginning::Unexpected(None)
        };
        match below {
            Beginning::Board(next) => self.next = Some(next),
            Beginning::Nothing => self.has_ended = !source.is_board_owed(),
            Beginning::Unexpected(line) => {
                return Ok(Next::HandOver(Stop { board: Some(Unfinished { cells, lines }), line }));
            }
        }
        Ok(Next::Board(cells.into_board(&source.rules)?))
    }
}

impl Cells {
    fn are_whole(&self) -> bool {
        match self {
            Self::Grid(grid) => grid.is_whole(),
            Self::List(listed) => listed.is_whole(),
        }
    }

    fn into_board(self, rules: &Rules) -> Result<Board, ReadError> {
        match self {
            Self::Grid(grid) => Ok(grid.board),
            Self::List(listed) => listed.board(rules),
        }
    }
}

/// Takes the first line of the next board, and the count or the closing 0 if it meets them.
fn find_board(source: &mut Source<impl Read>, purpose: Purpose) -> Result<Beginning, ReadError> {
    loop {
        let on_pause = OnPause::stop_if(purpose == Purpose::BelowBoard || source.is_complete());
        if !source.skip_blank_lines(on_pause)? {
            return Ok(Beginning::Nothing);
        }
        let Some(numbers) = source.lines.peek()?.and_then(numbers_of) else {
            return Ok(Beginning::Unexpected(None));
        };
        let Some(line) = source.lines.next()? else { return Ok(Beginning::Nothing) };
        match meaning(source, &numbers, &line, purpose)? {
            Meaning::NumberOfBoards(count) => source.announced = Some(count),
            Meaning::FirstLine(size) => {
                source.boards += 1;
                return Ok(Beginning::Board(FirstLine { line, size }));
            }
            Meaning::Unknown => return Ok(Beginning::Unexpected(Some(line))),
        }
    }
}

/// What a line of numbers is, where a board may begin.
enum Meaning {
    /// The opening count, or the closing 0. Both tell how many boards there are.
    NumberOfBoards(usize),
    /// It has the size, unless it begins a list.
    FirstLine(Option<Size>),
    Unknown,
}

fn meaning(
    source: &mut Source<impl Read>,
    numbers: &[usize],
    line: &TextLine,
    purpose: Purpose,
) -> Result<Meaning, ReadError> {
    if source.is_complete() {
        return Ok(Meaning::Unknown);
    }
    if source.rules.is_closing(numbers) {
        return Ok(Meaning::NumberOfBoards(source.boards));
    }
    let only_if = |fits: bool, meaning| Ok(if fits { meaning } else { Meaning::Unknown });
    if source.awaits_count()
        && let [count] = *numbers
    {
        // Above a row, it would be the size of a board that has lost its count.
        return only_if(has_size_below(source)?, Meaning::NumberOfBoards(count));
    }
    if source.rules.list().is_some() {
        return only_if(begins_list(source, numbers, purpose)?, Meaning::FirstLine(None));
    }
    let size = match *numbers {
        [side] => Size::square(side),
        [rows, columns] => Size { rows, columns },
        _ => return Ok(Meaning::Unknown),
    };
    only_if(has_row_below(source, line, size)?, Meaning::FirstLine(Some(size)))
}

/// Whether the next line could be the first line of a board.
fn has_size_below(source: &mut Source<impl Read>) -> Result<bool, ReadError> {
    source.skip_blank_lines(OnPause::Wait)?;
    let Some(numbers) = source.lines.peek()?.and_then(numbers_of) else { return Ok(false) };
    Ok(numbers.len() <= 2 || source.rules.list().is_some())
}

/// Whether these `numbers` begin a list, and are not left over from the list above.
fn begins_list(
    source: &mut Source<impl Read>,
    numbers: &[usize],
    purpose: Purpose,
) -> Result<bool, ReadError> {
    if purpose == Purpose::BoardWanted {
        return Ok(true);
    }
    let is_last_line = !source.skip_blank_lines(OnPause::Stop)?;
    Ok(!list::is_left_over(&source.rules, numbers.len(), is_last_line))
}

/// Whether a row of a board of this size follows `size_line`. Without one, `10` may be two cells.
fn has_row_below(
    source: &mut Source<impl Read>,
    size_line: &TextLine,
    size: Size,
) -> Result<bool, ReadError> {
    if !source.skip_blank_lines(OnPause::stop_if(source.boards > 0))? {
        return Ok(false);
    }
    let Some(row) = source.lines.peek()? else { return Ok(false) };
    // `1⇥1` above `1⇥` may be no size and cell, but a spreadsheet with an empty cell.
    let tabs = |text: &str| text.matches('\t').count();
    let has_empty_cell = tabs(row) >= size.columns;
    let is_sheet = has_empty_cell
        && tabs(&size_line.text) == tabs(row)
        && grid::is_row_of_sheet(&size_line.text, &source.rules);
    Ok(size.check_sides().is_ok() && grid::is_row(row, &source.rules, size.columns) && !is_sheet)
}

/// Reads as many rows as are in the layout.
fn read_grid(
    source: &mut Source<impl Read>,
    size_line: &TextLine,
    size: Size,
) -> Result<Grid, ReadError> {
    check_size(size, &source.rules).map_err(|cause| size_line.error(0, cause))?;
    let mut grid = Grid::new(Some(size.rows), size.columns);
    grid.read_plain_rows(source)?;
    Ok(grid)
}

/// Reads as much of a list as is in the layout.
fn read_list(source: &mut Source<impl Read>, first: &TextLine) -> Result<Listed, ReadError> {
    let mut listed = Listed::default();
    listed.read(&source.rules, first, places_of_words(&first.text))?;
    while !listed.is_whole() && source.skip_blank_lines(OnPause::Wait)? {
        if !source.lines.peek()?.is_some_and(has_only_numbers) {
            break;
        }
        let Some(line) = source.lines.next()? else { break };
        listed.read(&source.rules, &line, places_of_words(&line.text))?;
        // After a CR, looking for the next line would wait for a person who is typing.
        if source.is_waiting.is_none() {
            listed.read_plain_pairs(&mut source.lines)?;
        }
    }
    Ok(listed)
}

/// The numbers of a line that has nothing else. `0010` is four cells, and not the number ten.
fn numbers_of(text: &str) -> Option<Vec<usize>> {
    let number = |word: &str| {
        let has_leading_zero = word.len() > 1 && word.starts_with('0');
        if has_leading_zero { None } else { word.parse().ok() }
    };
    if has_only_numbers(text) { words(text).map(number).collect() } else { None }
}

fn has_only_numbers(text: &str) -> bool {
    text.chars().all(|character| character.is_ascii_digit() || is_blank(character))
}

/// Where each word is in `text`.
fn places_of_words(text: &str) -> impl Iterator<Item = Range<usize>> {
    words(text).map(|word| {
        // A word is a slice of `text`, so their addresses tell its offset.
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    })
}
