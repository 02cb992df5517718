//! Boards that list the coordinates of their holes or walls.

use std::io::Read;

use super::classify::number;
use super::error::{Cause, ReadError};
use super::lines::{TextLine, TextReader};
use crate::board::{Board, Cell, Row, Size, Square};
use crate::problem::{Rules, Shape};

/// Checks that `line`, right below a board, is not one entry too many or a pasted answer.
pub fn check_opening(lines: &mut TextReader<impl Read>, line: &TextLine) -> Result<(), ReadError> {
    let fields = line.fields().count();
    if fields == 2 || (fields == 1 && lines.peek()?.is_none()) {
        return Err(line.error_at_start(Cause::Leftover));
    }
    Ok(())
}

/// Reads the board that begins on `first`, and lists the cells of one kind.
pub fn read(
    lines: &mut TextReader<impl Read>,
    rules: &Rules,
    listed: Cell,
    first: TextLine,
) -> Result<Board, ReadError> {
    let mut numbers = Numbers { lines, rules, line: first.clone(), start: 0, end: 0 };
    let size_error = |error| first.error_at_start(Cause::Size(error));
    let rows = numbers.next("the size")?;
    let columns = match rules.shape() {
        Shape::Square => rows,
        Shape::Rectangle => numbers.next("the number of columns")?,
    };
    Size { rows, columns }.check(false).map_err(size_error)?;
    let expected = numbers.next("the number of cells listed")?;
    Size { rows, columns }.check(listed == Cell::Wall && expected > 0).map_err(size_error)?;

    // The board is built only once the list is whole, so a mere claim takes no memory.
    let mut listed_by_row: Vec<Vec<u16>> = vec![Vec::new(); rows];
    for found in 0..expected {
        if !numbers.has_more()? {
            let of = "coordinate pair";
            return Err(numbers.lines.error_at_end(Cause::Missing { of, expected, found }));
        }
        let Square { row, column } = numbers.square(rows, columns)?;
        listed_by_row[row].push(column as u16);
    }
    if let Some((offset, _)) = numbers.field() {
        return Err(numbers.line.error(offset, Cause::Leftover));
    }

    let mut all_open = Row::new(columns);
    (0..columns).for_each(|column| all_open.set(column, Cell::Open));
    let mut board = Board::without_rows(columns);
    for listed_columns in listed_by_row {
        let mut row = all_open.clone();
        listed_columns.into_iter().for_each(|column| row.set(column.into(), listed));
        board.push(&row).map_err(size_error)?;
    }
    Ok(board)
}

/// The numbers of an input, one after another.
struct Numbers<'a, R> {
    lines: &'a mut TextReader<R>,
    rules: &'a Rules,
    line: TextLine,
    /// Where the last number stands in `line`.
    start: usize,
    end: usize,
}

impl<R: Read> Numbers<'_, R> {
    /// The next field on this line.
    fn field(&self) -> Option<(usize, &str)> {
        self.line.fields_from(self.end).next()
    }

    /// Moves to the next line if this one is used up.
    fn has_more(&mut self) -> Result<bool, ReadError> {
        if self.field().is_none()
            && let Some(line) = self.lines.next()?.filter(|line| !line.is_fence(self.rules))
        {
            (self.line, self.end) = (line, 0);
        }
        Ok(self.field().is_some())
    }

    fn next(&mut self, name: &'static str) -> Result<usize, ReadError> {
        if !self.has_more()? {
            return Err(self.lines.error_at_end(Cause::Number(name)));
        }
        self.on_this_line(name)
    }

    fn on_this_line(&mut self, name: &'static str) -> Result<usize, ReadError> {
        let error = |offset| self.line.error(offset, Cause::Number(name));
        let (start, field) = self.field().ok_or_else(|| error(self.end))?;
        let value = number(field).ok_or_else(|| error(start))?;
        (self.start, self.end) = (start, start + field.len());
        Ok(value)
    }

    /// A row and a column. They share a line, so that one lost number cannot shift the rest.
    fn square(&mut self, rows: usize, columns: usize) -> Result<Square, ReadError> {
        let mut coordinate = |name, axis, side| match self.on_this_line(name)? {
            value if (1..=side).contains(&value) => Ok(value - 1),
            _ => Err(self.line.error(self.start, Cause::OffBoard(axis, side))),
        };
        Ok(Square {
            row: coordinate("a row number", "row", rows)?,
            column: coordinate("a column number", "column", columns)?,
        })
    }
}
