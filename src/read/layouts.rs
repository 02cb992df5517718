//! The first reader: the judges' layouts. A board is a size, then rows or pairs. A count may stand
//! before the boards, or a 0 after them. Any blank space is allowed, and nothing else.
//!
//! At a line that it does not expect, this reader stops. It need not know what is wrong.

use std::io::Read;

use super::error::{ReadError, check_size};
use super::grid::{self, Grid};
use super::lines::{TextLine, words};
use super::list::{self, Listed};
use super::source::Source;
use crate::board::{Board, Size};
use crate::problem::is_blank;

#[derive(Default)]
pub struct LayoutReader {
    /// The first line of the next board, if it has been taken.
    next: Option<FirstLine>,
    has_ended: bool,
}

pub enum Next {
    Board(Board),
    End,
    HandOver(Stop),
}

/// Where this reader stopped.
pub struct Stop {
    /// The board that it was in or right below, with the numbers of its first and last line.
    pub board: Option<(Unfinished, [u64; 2])>,
    /// A line that it has taken, but not used.
    pub line: Option<TextLine>,
}

/// A board that may lack some rows or pairs.
pub enum Unfinished {
    Grid(Grid),
    List(Listed),
}

struct FirstLine {
    line: TextLine,
    /// `None` for a list, whose size may be spread over lines.
    size: Option<Size>,
}

/// What stands where a board may begin.
enum Beginning {
    Board(FirstLine),
    Nothing,
    Unexpected(Option<TextLine>),
}

impl LayoutReader {
    pub fn read(&mut self, source: &mut Source<impl Read>) -> Result<Next, ReadError> {
        let first = match self.next.take() {
            Some(first) => first,
            None if self.has_ended => return Ok(Next::End),
            None => match find_board(source, false)? {
                Beginning::Board(first) => first,
                Beginning::Unexpected(line) => {
                    return Ok(Next::HandOver(Stop { board: None, line }));
                }
                Beginning::Nothing => {
                    self.has_ended = true;
                    return source.check_end().map(|()| Next::End);
                }
            },
        };

        let (board, is_whole) = read_board(source, &first)?;
        let lines = [first.line.number, source.lines.taken()];
        // What stands below may be an extra row, so it is looked at before the board is given.
        match if is_whole { find_board(source, true)? } else { Beginning::Unexpected(None) } {
            Beginning::Board(next) => self.next = Some(next),
            Beginning::Nothing => self.has_ended = !source.is_board_owed(),
            Beginning::Unexpected(line) => {
                return Ok(Next::HandOver(Stop { board: Some((board, lines)), line }));
            }
        }
        Ok(Next::Board(match board {
            Unfinished::Grid(grid) => grid.board,
            Unfinished::List(listed) => listed.board(&source.rules)?,
        }))
    }
}

/// Takes the first line of the next board, and the count or the closing 0 if it meets them.
fn find_board(
    source: &mut Source<impl Read>,
    is_below_board: bool,
) -> Result<Beginning, ReadError> {
    loop {
        if !source.lines.skip_blanks(is_below_board || source.is_complete())? {
            return Ok(Beginning::Nothing);
        }
        let Some(numbers) = source.lines.peek()?.and_then(sides) else {
            return Ok(Beginning::Unexpected(None));
        };
        let Some(line) = source.lines.next()? else { return Ok(Beginning::Nothing) };
        if source.is_complete() {
            return Ok(Beginning::Unexpected(Some(line)));
        } else if source.rules.is_closing(&numbers) {
            source.announced = Some(source.boards);
            continue;
        }

        let size = match numbers[..] {
            [count] if source.awaits_count() => {
                // Above a row, it would be the size of a board that has lost its count.
                source.lines.skip_blanks(false)?;
                let below = source.lines.peek()?.and_then(sides);
                if below.is_none_or(|below| below.len() > 2 && source.rules.list().is_none()) {
                    return Ok(Beginning::Unexpected(Some(line)));
                }
                source.announced = Some(count);
                continue;
            }
            _ if source.rules.list().is_some() => None,
            [side] => Some(Size::square(side)),
            [rows, columns] => Some(Size { rows, columns }),
            _ => return Ok(Beginning::Unexpected(Some(line))),
        };
        let begins_board = match size {
            Some(size) => has_row_below(source, &line, size)?,
            None if is_below_board => {
                let is_last = !source.lines.skip_blanks(true)?;
                !list::is_left_over(&source.rules, numbers.len(), is_last)
            }
            None => true,
        };
        if !begins_board {
            return Ok(Beginning::Unexpected(Some(line)));
        }
        source.boards += 1;
        return Ok(Beginning::Board(FirstLine { line, size }));
    }
}

/// Whether a row of a board of this size follows `size_line`. `10` alone may be two cells.
fn has_row_below(
    source: &mut Source<impl Read>,
    size_line: &TextLine,
    size: Size,
) -> Result<bool, ReadError> {
    let has_line = source.lines.skip_blanks(source.boards > 0)?;
    let Some(row) = (if has_line { source.lines.peek()? } else { None }) else { return Ok(false) };
    // `1⇥` above `⇥1` is not blank space, but a spreadsheet with empty cells.
    let tabs = |text: &str| text.matches('\t').count();
    let is_sheet = size.area() == 1
        && tabs(&size_line.text) == tabs(row)
        && tabs(size_line.text.trim_start()) != tabs(row.trim_start());
    Ok(size.check(false).is_ok() && grid::is_row(row, &source.rules, size.columns) && !is_sheet)
}

/// Reads as much of a board as is in the layout, and tells whether that is all of it.
fn read_board(
    Source { lines, rules, .. }: &mut Source<impl Read>,
    FirstLine { line, size }: &FirstLine,
) -> Result<(Unfinished, bool), ReadError> {
    if let Some(size) = *size {
        check_size(size, rules).map_err(|cause| line.error(0, cause))?;
        let mut grid = Grid::new(Some(size.rows), size.columns);
        grid.read_plain_rows(lines, rules)?;
        let is_whole = grid.is_whole();
        return Ok((Unfinished::Grid(grid), is_whole));
    }
    let mut listed = Listed::default();
    listed.read(rules, line, places(&line.text))?;
    while !listed.is_whole() && lines.skip_blanks(false)? && lines.peek()?.is_some_and(is_numbers) {
        let Some(line) = lines.next()? else { break };
        listed.read(rules, &line, places(&line.text))?;
    }
    let is_whole = listed.is_whole();
    Ok((Unfinished::List(listed), is_whole))
}

/// The numbers of a line that has nothing else. `0010` is four cells rather than ten.
fn sides(text: &str) -> Option<Vec<usize>> {
    let side = |word: &str| word.parse().ok().filter(|_| word == "0" || !word.starts_with('0'));
    if is_numbers(text) { words(text).map(side).collect() } else { None }
}

fn is_numbers(text: &str) -> bool {
    text.chars().all(|character| character.is_ascii_digit() || is_blank(character))
}

/// The places of the words of a line.
fn places(text: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    let place = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    };
    words(text).map(place)
}
