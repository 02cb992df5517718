//! A board that lists the coordinates of one kind of cell: a size, a count, then the pairs.

use std::io::Read;
use std::ops::Range;

use super::error::{Cause, ReadError, check_size};
use super::text::{Parsed, TextLine, TextLines, whole_number};
use crate::board::{Board, Cell, Row, Size, Square};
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

    /// Reads pairs, as long as each is written as a judge does and lies on the board. This is several
    /// times as quick as `read`, which takes all the other lines.
    pub fn read_plain_pairs(&mut self, lines: &mut TextLines<impl Read>) -> Result<(), ReadError> {
        let Head::Whole { size, count } = self.head else { return Ok(()) };
        while self.pairs < count
            && let Some(square) = lines.take_value(|bytes| plain_pair(bytes, size))?
        {
            self.columns_by_row[square.row].push(square.column as u16);
            self.pairs += 1;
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

/// The `row column` that some `bytes` begin with, if that is a square of the board.
fn plain_pair(bytes: &[u8], size: Size) -> Option<Parsed<Square>> {
    let row = short_number(bytes);
    let column = short_number(bytes[row.length..].strip_prefix(b" ")?);
    let square = Square::from_one_based(row.value, column.value)?;
    size.contains(square)
        .then_some(Parsed { value: square, length: row.length + 1 + column.length })
}

/// The number of up to five digits that some `bytes` begin with. With no digit it is 0.
fn short_number(bytes: &[u8]) -> Parsed<usize> {
    let mut number = Parsed { value: 0, length: 0 };
    for digit in bytes.iter().take(5).take_while(|byte| byte.is_ascii_digit()) {
        number.value = 10 * number.value + usize::from(digit - b'0');
        number.length += 1;
    }
    number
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
