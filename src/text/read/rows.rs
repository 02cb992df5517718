//! From the text of rows to a board.

use std::io::Read;

use super::ahead::Stretch;
use super::error::{Cause, ReadError};
use super::form::Form;
use super::lines::{Loan, TextLine, TextReader};
use crate::board::bits::BLOCK_ROWS;
use crate::board::{Board, Cell, Row};
use crate::problem::Rules;
use crate::text::escape::escaped;
use crate::threads;

/// Fewer bytes than this are not worth a second thread.
const MIN_STRETCH: usize = 1 << 20;
/// Stretches are long, as a new thread takes a while to get a core of its own,
/// but not so long that progress would go unseen.
const MAX_STRETCH: usize = 256 << 20;

/// A board being read, row by row.
pub struct Rows<'a> {
    rules: &'a Rules,
    board: Board,
    row: Row,
    /// With no size to check against, nothing else would show an empty cell.
    sizeless: bool,
    /// The form of the last row, if the kernel could pack it. The next is likely the same.
    form: Option<Form>,
}

impl<'a> Rows<'a> {
    pub fn new(rules: &'a Rules, columns: usize, sizeless: bool) -> Self {
        Self {
            rules,
            board: Board::without_rows(columns),
            row: Row::new(columns),
            sizeless,
            form: None,
        }
    }

    pub fn count(&self) -> usize {
        self.board.rows()
    }

    pub fn finish(self) -> Board {
        self.board
    }

    /// The fast path: reads the next line if it is a row in the same form as the last.
    pub fn read_alike(&mut self, lines: &mut TextReader<impl Read>) -> Result<bool, ReadError> {
        let Some(form) = &self.form else {
            return Ok(false);
        };
        let taken = lines.take_if(form.length(), |text| form.pack(text, &mut self.row))?;
        if taken {
            self.board
                .push(&self.row)
                .map_err(|error| lines.error_at_last(form.length(), Cause::Size(error)))?;
        }
        Ok(taken)
    }

    /// Reads a stretch of rows, while a second thread reads the stretch after it.
    /// Does nothing unless the input is a large file; `expected` is the most rows to read.
    pub fn read_two_stretches(
        &mut self,
        lines: &mut TextReader<impl Read>,
        expected: usize,
    ) -> Result<(), ReadError> {
        let Some(form) = &self.form else { return Ok(()) };
        let half = ((expected - self.count()) / 2).min(MAX_STRETCH / form.length());
        let middle = (self.count() + half + BLOCK_ROWS / 2) / BLOCK_ROWS * BLOCK_ROWS;
        let middle = middle.max(self.count().next_multiple_of(BLOCK_ROWS));
        let own = middle - self.count();
        let rows = expected.saturating_sub(middle).min(own + BLOCK_ROWS);
        if rows * form.length() < MIN_STRETCH || self.rules.allows(Cell::Wall) {
            return Ok(());
        }
        let Some(Loan { file, offset, line_end }) = lines.take_file()? else { return Ok(()) };
        let mut stretch = Stretch {
            start: offset,
            rows,
            columns: self.row.columns,
            form: form.clone(),
            line_end,
        };
        stretch.start += (own * stretch.line_bytes()) as u64;

        let read_own = || {
            (0..own).try_fold(true, |alike, _| Ok::<_, ReadError>(alike && self.read_alike(lines)?))
        };
        let (alike, below) = threads::join(read_own, || stretch.read(&file));
        // After a lost bet the file is not handed back, so no more are made.
        if let (true, Some(below)) = (alike?, below)
            && lines.skip(file, stretch.start, rows, stretch.line_bytes())?
        {
            self.board.append(below);
        }
        Ok(())
    }

    /// Reads a line that is one row.
    pub fn read(&mut self, line: &TextLine) -> Result<(), ReadError> {
        let text = line.text.as_bytes();
        self.form = Form::of(text, self.rules).filter(|form| form.pack(text, &mut self.row));
        if self.form.is_some() {
            return self.push(line);
        }
        let (mut found, mut first_extra, mut end) = (0, None, 0);
        let spaced = line.is_spaced();
        let mut unseparated = None;
        for (offset, field) in line.fields() {
            self.check_gap(line, end, offset)?;
            for (inner, symbol) in field.char_indices() {
                let cell = self.cell(line, offset + inner, symbol)?;
                if found < self.row.columns {
                    self.row.set(found, cell);
                } else {
                    first_extra.get_or_insert(offset + inner);
                }
                if spaced && inner > 0 {
                    unseparated.get_or_insert(offset + inner);
                }
                found += 1;
            }
            end = offset + field.len();
        }
        let (row, expected) = (self.count() + 1, self.row.columns);
        match unseparated {
            Some(offset) => Err(line.error(offset, Cause::Spacing)),
            None if found == expected => self.push(line),
            None => {
                Err(line.error(first_extra.unwrap_or(end), Cause::Width { row, found, expected }))
            }
        }
    }

    /// Reads a whole board from a line, after `skip` fields. The caller has counted the cells.
    pub fn read_flattened(mut self, line: &TextLine, skip: usize) -> Result<Board, ReadError> {
        let (mut column, mut first_width, mut end) = (0, None, None);
        for (offset, field) in line.fields().skip(skip) {
            self.check_gap(line, end.unwrap_or(offset), offset)?;
            // The fields are all cells, or all rows, or there is only one.
            let width = field.chars().count();
            if *first_width.get_or_insert(width) != width
                || (width > 1 && width % self.row.columns != 0)
            {
                return Err(line.error(offset, Cause::Spacing));
            }
            for (inner, symbol) in field.char_indices() {
                self.row.set(column, self.cell(line, offset + inner, symbol)?);
                column = (column + 1) % self.row.columns;
                if column == 0 {
                    self.push(line)?;
                }
            }
            end = Some(offset + field.len());
        }
        Ok(self.board)
    }

    fn push(&mut self, line: &TextLine) -> Result<(), ReadError> {
        self.board.push(&self.row).map_err(|error| line.error_at_start(Cause::Size(error)))
    }

    fn cell(&self, line: &TextLine, offset: usize, symbol: char) -> Result<Cell, ReadError> {
        self.rules.cell(symbol).ok_or_else(|| unknown_symbol(self.rules, line, offset, symbol))
    }

    /// Checks that the separators from `start` to `end` hide no empty spreadsheet cell.
    fn check_gap(&self, line: &TextLine, start: usize, end: usize) -> Result<(), ReadError> {
        let gap = &line.text.as_bytes()[start..end];
        let commas = gap.iter().filter(|&&byte| byte == b',' || byte == b';').count();
        let tabs = gap.iter().filter(|&&byte| byte == b'\t').count();
        let empty = match start {
            0 => self.sizeless && commas > 0,
            _ => commas > 1 || (self.sizeless && tabs > 1),
        };
        if empty { Err(line.error(start, Cause::EmptyCell)) } else { Ok(()) }
    }
}

fn unknown_symbol(rules: &Rules, line: &TextLine, offset: usize, symbol: char) -> ReadError {
    let found = match symbol {
        '\u{FFFD}' => "a byte that is not UTF-8".to_owned(),
        _ => format!("`{}`", escaped(symbol)),
    };
    let legend = rules.legend();
    line.error(offset, Cause::Symbol { found, legend })
}
