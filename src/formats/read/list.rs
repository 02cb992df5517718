//! A board that lists the coordinates of one kind of cell: a size, a count, then the pairs.

use std::ops::Range;

use super::error::{Cause, ReadError, check_size};
use super::text::{TextLine, whole_number};
use crate::board::{Board, Cell, Row, Size};
use crate::formats::problem::{Batch, Rules, Shape};

/// A list that is being read. The board is built only once the list is whole, so a large size
/// takes no memory until then.
#[derive(Default)]
pub struct Listed {
    head: Head,
    /// The number of pairs so far.
    pairs: usize,
    columns_by_row: Vec<Vec<u16>>,
}

/// The numbers before the pairs, as far as they have come.
#[derive(Clone, Copy, Default)]
enum Head {
    #[default]
    Nothing,
    Rows(usize),
    Size(Size),
    Whole {
        size: Size,
        count: usize,
    },
}

/// Whether a line of this many numbers, right below a whole list, is one pair too many or a pasted
/// answer. Where the judge gives one board, that is more likely than a second board.
pub fn is_left_over(rules: &Rules, numbers: usize, is_last_line: bool) -> bool {
    rules.batch() == Batch::Single && (numbers == 2 || (numbers == 1 && is_last_line))
}

impl Listed {
    pub fn is_whole(&self) -> bool {
        matches!(self.head, Head::Whole { count, .. } if count == self.pairs)
    }

    /// Reads the numbers at some `places` of a line. A row and its column must share a line, so
    /// that one lost number cannot shift the rest.
    pub fn read(
        &mut self,
        rules: &Rules,
        line: &TextLine,
        mut places: impl Iterator<Item = Range<usize>>,
    ) -> Result<(), ReadError> {
        while let Some(place) = places.next() {
            if self.is_whole() {
                return Err(line.error(place.start, Cause::Leftover));
            }
            if let Head::Whole { size, .. } = self.head {
                let second_place = places.next().unwrap_or(place.end..place.end);
                let row = coordinate(line, place, "row", size.rows)?;
                let column = coordinate(line, second_place, "column", size.columns)?;
                self.columns_by_row[row].push(column as u16);
                self.pairs += 1;
            } else {
                let added = match whole_number(&line.text[place.clone()]) {
                    Some(number) => self.add_to_head(rules, number),
                    None => Err(self.missing()),
                };
                added.map_err(|cause| line.error(place.start, cause))?;
            }
        }
        Ok(())
    }

    /// What is missing, if the list stops here.
    pub fn missing(&self) -> Cause {
        match self.head {
            Head::Nothing => Cause::Number("the size".into()),
            Head::Rows(_) => Cause::Number("the number of columns".into()),
            Head::Size(_) => Cause::Number("the number of cells listed".into()),
            Head::Whole { count, .. } => {
                Cause::Missing { of: "coordinate pair", expected: count, found: self.pairs }
            }
        }
    }

    pub fn board(self, rules: &Rules) -> Result<Board, ReadError> {
        let (Some(list), Head::Whole { size, .. }) = (rules.list(), self.head) else {
            return Err(self.missing().into());
        };
        let unlisted = Row::filled(size.columns, list.others);
        let mut board = Board::without_rows(size.columns);
        for listed_columns in self.columns_by_row {
            let mut row = unlisted.clone();
            for column in listed_columns {
                row.set(column.into(), list.listed);
            }
            board.push(&row).map_err(Cause::Size)?;
        }
        Ok(board)
    }

    fn add_to_head(&mut self, rules: &Rules, number: usize) -> Result<(), Cause> {
        self.head = match self.head {
            Head::Nothing if rules.shape() == Shape::Square => Head::Size(Size::square(number)),
            Head::Nothing => Head::Rows(number),
            Head::Rows(rows) => Head::Size(Size { rows, columns: number }),
            Head::Size(size) | Head::Whole { size, .. } => Head::Whole { size, count: number },
        };
        match self.head {
            Head::Size(size) => check_size(size, rules)?,
            Head::Whole { size, count } => {
                let lists_walls = rules.list().is_some_and(|list| list.listed == Cell::Wall);
                size.check(lists_walls && count > 0).map_err(Cause::Size)?;
                self.columns_by_row = vec![Vec::new(); size.rows];
            }
            Head::Nothing | Head::Rows(_) => {}
        }
        Ok(())
    }
}

/// The row or the column at some `place` of a line, counted from 0. `axis` says which it is.
fn coordinate(
    line: &TextLine,
    place: Range<usize>,
    axis: &'static str,
    side: usize,
) -> Result<usize, ReadError> {
    match whole_number(&line.text[place.clone()]) {
        Some(number) if (1..=side).contains(&number) => Ok(number - 1),
        Some(_) => Err(line.error(place.start, Cause::OffBoard { axis, side })),
        None => Err(line.error(place.start, Cause::Number(format!("a {axis} number")))),
    }
}
