//! A board that shows every cell, read row by row.
//!
//! Once a row has shown how rows are written, the kernel packs those that follow straight from the
//! input's buffer.

use std::io::Read;

use super::ahead::RowsAhead;
use super::error::{Cause, ReadError};
use super::pattern::Pattern;
use super::source::{OnPause, Source};
use super::text::words;
use crate::board::{Board, Row};
use crate::formats::problem::{Rules, is_blank};

/// A *stretch* is the rows that two threads read in one go. Fewer bytes are not worth a thread.
const MIN_STRETCH: usize = 2 << 20;
/// Stretches are long, as a new thread takes a while to get a core of its own,
/// but not so long that progress would go unseen.
const MAX_STRETCH: usize = 256 << 20;

pub struct Grid {
    pub board: Board,
    /// The row that is being read.
    pub row: Row,
    /// How many rows the board has, if a size has told it.
    pub rows: Option<usize>,
}

/// Whether `text` is a row of this many cells, with blank space between all of them or none.
pub fn is_row(text: &str, rules: &Rules, columns: usize) -> bool {
    let words = words(text).count();
    (words == 1 || words == columns)
        && symbols(text).count() == columns
        && symbols(text).all(|symbol| rules.cell(symbol).is_some())
}

/// Whether a line could have been copied from a spreadsheet: it has tabs, and single cells between them.
pub fn is_row_of_sheet(text: &str, rules: &Rules) -> bool {
    text.contains('\t') && is_row(text, rules, words(text).count())
}

fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| !is_blank(character))
}

impl Grid {
    pub fn new(rows: Option<usize>, columns: usize) -> Self {
        Self { board: Board::without_rows(columns), row: Row::new(columns), rows }
    }

    pub fn is_whole(&self) -> bool {
        self.rows == Some(self.board.rows())
    }

    /// Reads rows, as long as the lines hold only cells and blank space.
    pub fn read_plain_rows(&mut self, source: &mut Source<impl Read>) -> Result<(), ReadError> {
        while !self.is_whole() && source.skip_blank_lines(OnPause::Wait)? {
            let Some(text) = source.lines.peek()? else { break };
            let rules = &source.rules;
            // If the row has a pattern, finding it also fills `self.row`.
            let pattern = Pattern::of(text.as_bytes(), b" \t", rules, &mut self.row);
            if pattern.is_none() {
                if !is_row(text, rules, self.row.columns) {
                    break;
                }
                let cells = symbols(text).filter_map(|symbol| rules.cell(symbol));
                for (column, cell) in cells.enumerate() {
                    self.row.set(column, cell);
                }
            }
            let length = text.len();
            source.lines.take(length);
            self.push_row(source.lines.taken())?;
            if let Some(pattern) = pattern {
                self.read_rows_like(&pattern, source)?;
            }
        }
        Ok(())
    }

    /// Reads rows, as long as the lines have this pattern.
    pub fn read_rows_like(
        &mut self,
        pattern: &Pattern,
        source: &mut Source<impl Read>,
    ) -> Result<(), ReadError> {
        while !self.is_whole() {
            let pack = |text: &[u8]| pattern.pack(text, &mut self.row.packed());
            if !source.lines.take_if(pattern.length(), pack)? {
                break;
            }
            self.push_row(source.lines.taken())?;
            self.read_stretch(pattern, source)?;
        }
        Ok(())
    }

    /// Adds the row that was read from this `line` to the board.
    fn push_row(&mut self, line: u64) -> Result<(), ReadError> {
        let pushed = self.board.push(&self.row);
        pushed.map_err(|error| ReadError::at(line, "", 0, Cause::Size(error)))
    }

    /// Reads a stretch of rows like the last one. Does nothing unless the input is a large file.
    fn read_stretch(
        &mut self,
        pattern: &Pattern,
        source: &mut Source<impl Read>,
    ) -> Result<(), ReadError> {
        let (Some(height), Some(file)) = (self.rows, &source.file) else { return Ok(()) };
        let bytes_left = (height - self.board.rows()) * pattern.length();
        // A board with walls takes far longer to solve than to read, so threads would not help.
        let has_walls = pattern.has_walls() || self.board.has_walls();
        if has_walls || bytes_left < MIN_STRETCH {
            return Ok(());
        }
        let ahead = RowsAhead::find(file, &mut source.lines, pattern, self.row.columns)?;
        // The whole board gets its memory now, so the file must be as long as the size says.
        let Some(ahead) = ahead.filter(|ahead| ahead.has(bytes_left)) else { return Ok(()) };

        let rows = bytes_left.min(MAX_STRETCH) / pattern.length();
        let regular_rows = self.board.push_rows(rows, height, |words| ahead.read(words));
        ahead.skip(regular_rows, &mut source.lines)?;
        // A file with one irregular row may have many, and each would waste the threads' work.
        if regular_rows < rows {
            source.file = None;
        }
        Ok(())
    }
}
