//! A board that lists the coordinates of one kind of cell: a size, a count, then the pairs.

use std::ops::Range;

use super::error::{Cause, ReadError, check_size};
use super::lines::{TextLine, whole_number};
use crate::board::{Board, Cell, Row, Size};
use crate::problem::{Batch, List, Rules, Shape};

/// The board is built only once its list is whole, so a mere claim takes no memory.
#[derive(Default)]
pub struct Listed {
    /// The rows, the columns and the count, as far as they have come.
    head: Vec<usize>,
    pairs: usize,
    columns_by_row: Vec<Vec<u16>>,
}

/// Whether a line of this many numbers, right below a whole list, is one pair too many or a pasted
/// answer. Where the judge gives one board, that is more likely than a second board.
pub fn is_left_over(rules: &Rules, numbers: usize, is_last: bool) -> bool {
    rules.batch() == Batch::Single && (numbers == 2 || (numbers == 1 && is_last))
}

impl Listed {
    pub fn is_whole(&self) -> bool {
        self.head.get(2) == Some(&self.pairs)
    }

    /// Reads the numbers at some `places` of a line. A row and its column share a line, so that one
    /// lost number cannot shift the rest.
    pub fn read(
        &mut self,
        rules: &Rules,
        line: &TextLine,
        mut places: impl Iterator<Item = Range<usize>>,
    ) -> Result<(), ReadError> {
        let number = |place: &Range<usize>, name| {
            whole_number(&line.text[place.clone()])
                .ok_or_else(|| line.error(place.start, Cause::Number(name)))
        };
        while let Some(place) = places.next() {
            if self.is_whole() {
                return Err(line.error(place.start, Cause::Leftover));
            }
            let [rows, columns, _] = self.head[..] else {
                let added = self.add_to_head(rules, number(&place, self.next_in_head())?);
                added.map_err(|cause| line.error(place.start, cause))?;
                continue;
            };
            let coordinate = |place: Range<usize>, name, axis, side| match number(&place, name)? {
                number if (1..=side).contains(&number) => Ok(number - 1),
                _ => Err(line.error(place.start, Cause::OffBoard(axis, side))),
            };
            let second = places.next().unwrap_or(place.end..place.end);
            let row = coordinate(place, "a row number", "row", rows)?;
            let column = coordinate(second, "a column number", "column", columns)?;
            self.columns_by_row[row].push(column as u16);
            self.pairs += 1;
        }
        Ok(())
    }

    /// What is missing, if the input ends here.
    pub fn missing(&self) -> Cause {
        match self.head.get(2) {
            Some(&expected) => {
                Cause::Missing { of: "coordinate pair", expected, found: self.pairs }
            }
            None => Cause::Number(self.next_in_head()),
        }
    }

    pub fn board(self, rules: &Rules) -> Result<Board, ReadError> {
        let (Some(List { listed, others }), &[_, columns, _]) = (rules.list(), &self.head[..])
        else {
            return Err(self.missing().into());
        };
        let unlisted = Row::filled(columns, others);
        let mut board = Board::without_rows(columns);
        for listed_columns in self.columns_by_row {
            let mut row = unlisted.clone();
            for column in listed_columns {
                row.set(column.into(), listed);
            }
            board.push(&row).map_err(Cause::Size)?;
        }
        Ok(board)
    }

    fn next_in_head(&self) -> &'static str {
        ["the size", "the number of columns", "the number of cells listed"][self.head.len()]
    }

    fn add_to_head(&mut self, rules: &Rules, number: usize) -> Result<(), Cause> {
        if self.head.is_empty() && rules.shape() == Shape::Square {
            self.head.push(number);
        }
        self.head.push(number);
        match self.head[..] {
            [rows, columns] => check_size(Size { rows, columns }, rules)?,
            [rows, columns, count] => {
                let lists_walls = rules.list().is_some_and(|list| list.listed == Cell::Wall);
                Size { rows, columns }.check(lists_walls && count > 0).map_err(Cause::Size)?;
                self.columns_by_row = vec![Vec::new(); rows];
            }
            _ => {}
        }
        Ok(())
    }
}
