//! From the text of rows to a board.

use std::io::Read;

use super::error::{Cause, ReadError, clipped};
use super::lines::{Lines, TextLine};
use crate::board::{Board, Row};
use crate::cell::Cell;
use crate::kernel::{self, Alphabet};
use crate::rules::Rules;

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

/// How a regular row is written.
struct Form {
    indent: Vec<u8>,
    alphabet: Alphabet,
    tail: Vec<u8>,
    length: usize,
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
    pub fn read_alike(&mut self, lines: &mut Lines<impl Read>) -> Result<bool, ReadError> {
        let Some(form) = &self.form else {
            return Ok(false);
        };
        let taken = lines.take_if(form.length, |text| form.pack(text, &mut self.row))?;
        if taken {
            self.board
                .push(&self.row)
                .map_err(|error| lines.error_at_last(form.length, Cause::Size(error)))?;
        }
        Ok(taken)
    }

    /// Reads a line that is one row.
    pub fn read(&mut self, line: &TextLine) -> Result<(), ReadError> {
        let text = line.text.as_bytes();
        self.form = self.form_of(text).filter(|form| form.pack(text, &mut self.row));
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

    /// The form that `text` would have, if it is regular.
    fn form_of(&self, text: &[u8]) -> Option<Form> {
        let is_filler = |byte: &u8| b" \t,;".contains(byte);
        let start = text.iter().position(|byte| !b" \t".contains(byte))?;
        let end = text.iter().rposition(|byte| !is_filler(byte))? + 1;
        let byte = |cell| self.rules.symbol(cell).filter(char::is_ascii).map(|symbol| symbol as u8);
        let open = byte(Cell::Open)?;
        Some(Form {
            indent: text[..start].to_vec(),
            alphabet: Alphabet {
                open,
                hole: byte(Cell::Hole).unwrap_or(open),
                wall: byte(Cell::Wall),
                separator: text[..end].get(start + 1).copied().filter(is_filler),
            },
            tail: text[end..].to_vec(),
            length: text.len(),
        })
    }
}

impl Form {
    fn pack(&self, text: &[u8], row: &mut Row) -> bool {
        let cells =
            text.strip_prefix(&*self.indent).and_then(|text| text.strip_suffix(&*self.tail));
        cells.is_some_and(|cells| kernel::pack(cells, self.alphabet, row))
    }
}

fn unknown_symbol(rules: &Rules, line: &TextLine, offset: usize, symbol: char) -> ReadError {
    let found = match symbol {
        '\u{FFFD}' => "a byte that is not UTF-8".to_owned(),
        _ => format!("`{}`", clipped(&symbol.to_string())),
    };
    let legend = rules.legend();
    line.error(offset, Cause::Symbol { found, legend })
}
