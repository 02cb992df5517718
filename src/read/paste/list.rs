//! Boards that list the coordinates of one kind of cell.

use std::io::Read;

use super::lex::{Phrase, Phrases, Role};
use crate::board::{Board, Cell, Row, Size, Square};
use crate::problem::{List, Rules, Shape};
use crate::read::error::{Cause, ReadError};

/// Checks that `first`, right below a board, is not one entry too many or a pasted answer.
pub fn check_start(phrases: &mut Phrases<impl Read>, first: &Phrase) -> Result<(), ReadError> {
    let numbers = first.tokens.len();
    if numbers == 2 || (numbers == 1 && phrases.peek(0)?.is_none()) {
        return Err(first.error_at_start(Cause::Leftover));
    }
    Ok(())
}

/// Reads the board that begins with `first`, and lists the cells of one kind.
pub fn read(
    phrases: &mut Phrases<impl Read>,
    rules: &Rules,
    List { listed, others, .. }: List,
    first: &Phrase,
) -> Result<Board, ReadError> {
    let mut numbers = Numbers { phrases, phrase: first.clone(), used: 0 };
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
            return Err(numbers.phrases.reader.error_at_end(Cause::Missing {
                of,
                expected,
                found,
            }));
        }
        let Square { row, column } = numbers.square(rows, columns)?;
        listed_by_row[row].push(column as u16);
    }
    if let Some(extra) = numbers.phrase.tokens.get(numbers.used) {
        return Err(numbers.phrase.error(extra.start as usize, Cause::Leftover));
    }

    let mut unlisted = Row::new(columns);
    (0..columns).for_each(|column| unlisted.set(column, others));
    let mut board = Board::without_rows(columns);
    for listed_columns in listed_by_row {
        let mut row = unlisted.clone();
        listed_columns.into_iter().for_each(|column| row.set(column.into(), listed));
        board.push(&row).map_err(size_error)?;
    }
    Ok(board)
}

/// The numbers of an input, one after another.
struct Numbers<'a, R> {
    phrases: &'a mut Phrases<R>,
    phrase: Phrase,
    /// How many tokens of `phrase` have been taken.
    used: usize,
}

impl<R: Read> Numbers<'_, R> {
    /// Moves on if this phrase is used up. Labels and comments may stand between the numbers.
    fn has_more(&mut self) -> Result<bool, ReadError> {
        while self.used == self.phrase.tokens.len() {
            match self.phrases.next()? {
                Some(note) if matches!(note.role, Role::Label | Role::Comment) => {}
                Some(next) if !next.tokens.is_empty() => (self.phrase, self.used) = (next, 0),
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    fn next(&mut self, name: &'static str) -> Result<usize, ReadError> {
        if !self.has_more()? {
            return Err(self.phrases.reader.error_at_end(Cause::Number(name)));
        }
        self.in_this_phrase(name).map(|(number, _)| number)
    }

    /// The next number, and where it stands.
    fn in_this_phrase(&mut self, name: &'static str) -> Result<(usize, usize), ReadError> {
        let error = |offset| self.phrase.error(offset, Cause::Number(name));
        let &token =
            self.phrase.tokens.get(self.used).ok_or_else(|| error(self.phrase.span.end))?;
        let offset = token.start as usize;
        let number = self.phrase.number(token).ok_or_else(|| error(offset))?;
        self.used += 1;
        Ok((number, offset))
    }

    /// A row and a column. They share a line, so that one lost number cannot shift the rest.
    fn square(&mut self, rows: usize, columns: usize) -> Result<Square, ReadError> {
        let mut coordinate = |name, axis, side| match self.in_this_phrase(name)? {
            (number, _) if (1..=side).contains(&number) => Ok(number - 1),
            (_, offset) => Err(self.phrase.error(offset, Cause::OffBoard(axis, side))),
        };
        Ok(Square {
            row: coordinate("a row number", "row", rows)?,
            column: coordinate("a column number", "column", columns)?,
        })
    }
}
